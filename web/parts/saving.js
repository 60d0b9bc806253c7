// Saves a problem or a game as a file, which the engine writes.

import {button, html, row} from '../dom.js';
import {words} from '../words.js';

/** @typedef {import('../app.js').App} App */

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

/** @param {App} app */
async function saveProblem({game: {start, title, goal, tags}, rules}) {
  download(title, await rules.write(start, [], {title, goal, ...tags}));
}

/** @param {App} app */
async function saveLine({game, rules}) {
  const {start, title, now, tags} = game;
  const seats = game.players > 0 && game.seats.length === game.players ? game.seats : undefined;
  const result = now.isMainLine() ? game.result : '';
  download(title, await rules.write(start, now.end().moves(), {title, seats, result, ...tags}));
}

/**
 * Asks first, if a file cannot hold all that there is.
 * @param {App} app
 */
export async function saveFile(app) {
  if (app.mode === 'setup') {
    await app.modes.setup.leave?.();
    app.show();
  }
  const {goal, root} = app.game;
  if (goal && root.children.length === 0) return saveProblem(app);
  if (
    !goal &&
    root
      .end()
      .path()
      .every(({children}) => children.length < 2)
  )
    return saveLine(app);
  const dialog = html('dialog', {'aria-label': words.save});
  /** @type {(label: string, save: (app: App) => Promise<void>) => HTMLElement} */
  const choice = (label, save) =>
    button(label, () => app.guard(() => save(app)).then(() => dialog.close()), {class: 'primary'});
  const choices = row(
    Boolean(goal) && choice(words.theProblem, saveProblem),
    choice(words.theLine, saveLine),
    button(words.close, () => dialog.close()),
  );
  dialog.append(
    html('div', {class: 'stack'}, html('h2', {}, words.save), words.whatToSave, choices),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
