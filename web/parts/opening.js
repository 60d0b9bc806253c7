// Opens files. The engine reads them, so the formats are the command line's.

import {button, fill, html, input, row} from '../dom.js';
import {Game} from '../game.js';
import {words} from '../words.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../engine/rules.js').Entry} Entry */

// In base64 it still fits a line of the protocol.
const LARGEST_FILE = 3_000_000;

/** @param {Entry} entry */
function modeFor({goal, moves, seats, result}) {
  if (goal) return 'solve';
  return result || (moves.length > 0 && !seats) ? 'analyse' : 'play';
}

/**
 * @param {App} app
 * @param {string | Uint8Array} content
 */
async function entriesOf(app, content) {
  // In a file, the second of two digits may be a score.
  const isColumns = typeof content === 'string' && /^\s*\d +\d\s*$/.test(content);
  return (await app.rules.parse([isColumns ? `Moves: ${content}` : content]))[0];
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
  const buttons = row(
    button(words.chooseFile, () => picker.click()),
    button(words.openText, () => read(text.value), {class: 'primary'}),
    button(words.close, () => dialog.close()),
  );
  const dialog = html('dialog', {'aria-label': words.open});
  dialog.append(
    html('div', {class: 'stack'}, html('h2', {}, words.open), text, picker, buttons, found),
  );
  document.body.append(dialog);

  const take = (/** @type {Entry} */ entry) => {
    dialog.close();
    app.open(Game.of(entry), modeFor(entry));
  };
  const problem = (/** @type {string} */ why) => html('p', {class: 'wrong'}, why);
  const choice = (/** @type {Entry} */ entry, /** @type {number} */ i) =>
    entry.error
      ? problem(entry.error)
      : button(entry.title || words.entry(i + 1), () => take(entry));

  /** @param {File | string | undefined} file */
  async function read(file) {
    if (file === undefined) return;
    try {
      if (file instanceof File && file.size > LARGEST_FILE) throw new Error(words.tooLarge);
      const content = file instanceof File ? new Uint8Array(await file.arrayBuffer()) : file;
      const entries = await entriesOf(app, content);
      if (entries.length === 1) return take(entries[0]);
      fill(found, ...entries.map(choice));
    } catch (error) {
      fill(found, problem(error instanceof Error ? error.message : String(error)));
    } finally {
      picker.value = '';
    }
    if (!dialog.open) dialog.showModal();
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });
  return () => dialog.showModal();
}
