// Opens the game in the browser's address: at the start, by a link, and by Back and Forward.

import {LinkError} from './engine/link.js';
import {readAddress} from './model/address.js';
import {newGame, stateOf} from './model/game.js';
import {lastAddress} from './model/history.js';
import {shelve} from './model/shelf.js';
import {allLines} from './model/tree.js';
import {showAlert} from './parts/alert.js';
import {setBusy} from './prompt.js';
import {words} from './words.js';

/** @typedef {import('./app.js').App} App */
/** @typedef {import('./model/game.js').State} State */

/**
 * The state in an address. Throws unless the engine accepts all of it.
 * @param {App} app
 * @param {string} address
 * @returns {Promise<State>}
 */
export async function checkedState({rules}, address) {
  const state = readAddress(address);
  if (!state) throw new Error(words.noStart);
  const {game, draft} = state;
  const start = await rules.check(game.start, allLines(game.tree));
  await rules.boards([...game.layers, ...(draft ? [draft.start, ...draft.layers] : [])]);
  return {...state, game: {...game, start}};
}

/**
 * @param {App} app
 * @param {string} address
 * @returns {Promise<{state: State | null, fault: string}>} as much of it as can be opened
 */
async function salvage(app, address) {
  let fault = '';
  // An address that was cut off ends in half a move, or in half of a later field.
  const end = /&moves=[^&]*$/.test(address) ? /(\+|%20)?[^+=]*$/ : /&[^&]*$/;
  for (const each of [address, address.replace(end, '')]) {
    try {
      return {state: await checkedState(app, each), fault};
    } catch (error) {
      if (error instanceof LinkError || !(error instanceof Error)) throw error;
      fault ||= error.message;
    }
  }
  return {state: null, fault};
}

/** @param {App} app */
export function followAddress(app) {
  let visits = 0;
  async function visit() {
    const number = ++visits;
    const address = location.hash || app.history.address || lastAddress.value;
    if (address && address === app.history.address) return app.show();
    const {state, fault} = address ? await salvage(app, address) : {state: null, fault: ''};
    const other = readAddress(lastAddress.value);
    const start = state || app.history.state ? '' : await app.rules.startOf('gipf');
    if (number !== visits) return;
    // The browser's history gets no new entry here, or Back would return to a bad address.
    shelve(other);
    if (state) app.history.open(state);
    else if (start) app.history.open(stateOf(newGame({start}), 'play'));
    app.show();
    if (fault) showAlert(`${state ? words.cutAddress : words.badAddress} ${fault}`);
  }
  app.reconnect = () => {
    setBusy(true);
    app.guard(visit);
  };
  addEventListener('popstate', app.reconnect);
  addEventListener('pageshow', ({persisted}) => persisted && app.reconnect());
  app.reconnect();
}
