// Saves a problem or a game as a file, which the engine writes. Saving changes nothing.

import {button, html, row} from '../dom.js';
import {engineOn, nameOn} from '../model/seats.js';
import {writeMoves} from '../model/tree.js';
import {words} from '../words.js';
import {showDialog} from './dialog.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../model/game.js').Game} Game */

/**
 * @param {string} title
 * @param {string} text
 */
function download(title, text) {
  const href = URL.createObjectURL(new Blob([text], {type: 'text/plain'}));
  const name =
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'vierer';
  html('a', {href, download: `${name}.txt`}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {App} app
 * @param {Game} game
 */
async function saveProblem({rules}, {start, title, goal, tags}) {
  download(title, await rules.write(start, {title, goal, ...tags}));
}

/**
 * @param {App} app
 * @param {Game} game
 */
async function saveRecord({rules}, game) {
  const {start, title, goal, tree, result, names, tags} = game;
  const [{players}] = await rules.boards([start]);
  const given = game.seats.length === players.length ? game.seats : names;
  const seats = given.map((who, seat) => (engineOn(who) ? who : nameOn(who) || names[seat] || who));
  // A goal is that of the position after the main line, so a problem's moves are all variations.
  const moves = writeMoves(goal ? {...tree, length: 0} : tree).text;
  const about = {title, goal, moves, result, ...tags};
  download(title, await rules.write(start, seats.length > 0 ? {...about, seats} : about));
}

/**
 * Asks first, if the moves might give a problem's solution away.
 * @param {App} app
 */
export async function saveFile(app) {
  const {game} = (await app.modes[app.mode].leave?.(app.mode)) ?? app;
  if (!game.goal) return saveRecord(app, game);
  if (game.tree.root.children.length === 0) return saveProblem(app, game);
  /** @type {(label: string, save: typeof saveRecord) => HTMLElement} */
  const choice = (label, save) =>
    button(label, () => app.guard(() => save(app, game)).then(() => dialog.close()), {
      class: 'primary',
    });
  const dialog = showDialog(
    words.save,
    html('p', {}, words.whatToSave),
    row(choice(words.theProblem, saveProblem), choice(words.withTheMoves, saveRecord)),
  );
}
