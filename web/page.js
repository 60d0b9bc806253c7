// Puts the page together, and opens the game that its address names.

import {App} from './app.js';
import {byId, fill} from './dom.js';
import {Library} from './library.js';
import {Analyse} from './modes/analyse.js';
import {Play} from './modes/play.js';
import {Problems} from './modes/problems.js';
import {Setup} from './modes/setup.js';
import {Solve} from './modes/solve.js';
import {makeHeader} from './parts/header.js';
import {makeLog} from './parts/log.js';
import {makeMoveList} from './parts/move_list.js';
import {makeToolbar} from './parts/toolbar.js';
import {followAddress} from './visit.js';
import {titleOf, words} from './words.js';

/** @param {import('./engine/link.js').Host} host */
export function startPage(host) {
  const app = new App(host);
  const library = new Library(app.rules);
  app.modes = {
    play: new Play(app, library),
    setup: new Setup(app),
    solve: new Solve(app),
    analyse: new Analyse(app),
    problems: new Problems(app, library),
  };
  makeHeader(app);
  makeToolbar(app);
  makeMoveList(app);
  makeLog(app.link);
  byId('stage').setAttribute('aria-label', words.board);

  app.listeners.push(() => {
    const {panel} = app.modes[app.mode];
    if (!panel.isConnected) fill(byId('panel'), panel);
    document.body.dataset.mode = app.mode;
    const title = titleOf(app.game.title);
    document.title = [title, 'Vierer'].filter(Boolean).join(' – ');
    byId('title').textContent = title;
  });
  followAddress(app);
}
