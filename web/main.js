// Puts the page together, and opens the game that its address names.

import {readAddress} from './address.js';
import {App, lastAddress} from './app.js';
import {byId, fill, html} from './dom.js';
import {LinkError} from './engine/link.js';
import {Game} from './game.js';
import {Library} from './library.js';
import {Analyse} from './modes/analyse.js';
import {Play} from './modes/play.js';
import {Problems} from './modes/problems.js';
import {Setup} from './modes/setup.js';
import {Solve} from './modes/solve.js';
import {makeHeader} from './parts/header.js';
import {makeLog} from './parts/log.js';
import {makeMoveList} from './parts/move_list.js';
import {setBusy} from './prompt.js';
import {words} from './words.js';

const app = new App();
const library = new Library(app.rules);
app.modes = {
  play: new Play(app, library),
  setup: new Setup(app),
  solve: new Solve(app),
  analyse: new Analyse(app),
  problems: new Problems(app, library),
};

const updateHeader = makeHeader(app);
const updateMoves = makeMoveList(app);
makeLog(app.link);
byId('stage').setAttribute('aria-label', words.board);

app.onChange = () => {
  const {panel} = app.modes[app.mode];
  if (!panel.isConnected) fill(byId('panel'), panel);
  document.body.dataset.mode = app.mode;
  document.title = [app.game.title, 'Vierer'].filter(Boolean).join(' – ');
  byId('title').textContent = app.game.title;
  updateHeader();
  updateMoves();
};

/** @param {string} address */
async function visit(address) {
  const state = readAddress(address);
  let failure;
  try {
    if (state) {
      state.game.start = await app.rules.check(state.game.start);
      await app.rules.view(state.game.start, state.game.now.moves());
      return app.restore(state);
    }
  } catch (error) {
    if (error instanceof LinkError) throw error;
    failure = error;
  }
  const game = new Game({start: await app.rules.startOf('gipf')});
  if (!failure) return app.restore({game, mode: 'play', draft: null});
  app.open(game, 'play');
  app.showError(failure);
  byId('alert').prepend(html('strong', {}, words.badAddress));
}

function start() {
  setBusy(true);
  app.guard(() => visit(location.hash || lastAddress.value));
}

app.reconnect = start;
addEventListener('popstate', start);
addEventListener('pageshow', start);
