// Opens files. The engine reads them, so the formats are the command line's.

import {button, fill, html, input, messageOf, row} from '../dom.js';
import {gameOf, stateOf} from '../model/game.js';
import {checkedState} from '../visit.js';
import {titleOf, words} from '../words.js';
import {showDialog} from './dialog.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../engine/rules.js').Entry} Entry */

// In base64 it still fits a line of the protocol.
const LARGEST_FILE = 3_000_000;

/** @param {Entry} entry */
function modeFor({goal, moves, annotated, seats, result}) {
  if (goal) return 'solve';
  return result || ((annotated ?? moves).length > 0 && !seats) ? 'analyse' : 'play';
}

/**
 * @param {App} app
 * @param {File | string} file
 */
async function entriesOf(app, file) {
  if (typeof file === 'string') {
    // In a file, the second of two digits may be a score.
    return (await app.rules.parse([/^\s*\d +\d\s*$/.test(file) ? `Moves: ${file}` : file]))[0];
  }
  if (file.size > LARGEST_FILE) throw new Error(words.tooLarge);
  return (await app.rules.parse([new Uint8Array(await file.arrayBuffer())]))[0];
}

/**
 * Returns the function that shows the dialog. A file may also be dropped on the page.
 * @param {App} app
 */
export function makeOpener(app) {
  const found = html('div', {class: 'entries', 'aria-live': 'polite'});
  const text = html('textarea', {rows: 7, spellcheck: 'false', 'aria-label': words.pasteHere});
  text.placeholder = words.pasteHere;
  const picker = input({type: 'file', hidden: true}, ({files}) => read(files?.[0]), 'change');
  const chooser = row(button(words.chooseFile, () => picker.click()));
  const opener = row(button(words.openText, () => read(text.value), {class: 'primary'}));
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const show = () => {
    if (!dialog?.open) dialog = showDialog(words.open, chooser, picker, text, opener, found);
  };

  const open = (/** @type {import('../model/game.js').State} */ state) => {
    dialog?.close();
    app.open({...state, isLive: false});
  };
  const take = (/** @type {Entry} */ entry) => open(stateOf(gameOf(entry), modeFor(entry)));
  const problem = (/** @type {string} */ why) => html('p', {class: 'wrong'}, why);
  const choice = (/** @type {Entry} */ entry, /** @type {number} */ i) =>
    entry.error
      ? problem(entry.error)
      : button(titleOf(entry.title ?? '') || words.entry(i + 1), () => take(entry));

  /** @param {File | string | undefined} file */
  async function read(file) {
    if (file === undefined) return;
    fill(found);
    try {
      // The page's own link holds more than a file can: the mode, the place and a draft.
      const link = typeof file === 'string' && /^\s*\S*?(#(?:\S*&)?start=\S+)\s*$/.exec(file);
      if (link) return open(await checkedState(app, link[1]));
      const entries = await entriesOf(app, file);
      if (entries.length === 1) return take(entries[0]);
      fill(found, ...entries.map(choice));
    } catch (error) {
      fill(found, problem(messageOf(error)));
    } finally {
      picker.value = '';
    }
    show();
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });
  return show;
}
