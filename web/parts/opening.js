// Opens files. The engine reads them, so the formats are the command line's.

import {button, fill, html, messageOf, row} from '../dom.js';
import {gameOf, stateOf} from '../model/game.js';
import {decode} from '../picture/pixels.js';
import {PictureReading} from '../picture/reading.js';
import {checkedState} from '../visit.js';
import {titleOf, words} from '../words.js';
import {showDialog} from './dialog.js';
import {fileChooser} from './file_chooser.js';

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
  if (file.type === 'application/pdf') throw new Error(words.picture.isPdf);
  if (file.size > LARGEST_FILE) throw new Error(words.tooLarge);
  return (await app.rules.parse([new Uint8Array(await file.arrayBuffer())]))[0];
}

/**
 * Returns the function that shows the dialog. A file may also be dropped on the page, or pasted.
 * @param {App} app
 */
export function makeOpener(app) {
  const found = html('div', {class: 'entries', 'aria-live': 'polite'});
  const text = html('textarea', {rows: 7, spellcheck: 'false', 'aria-label': words.pasteHere});
  text.placeholder = words.pasteHere;
  const any = fileChooser(words.chooseFile, {}, read);
  const camera = fileChooser(
    words.picture.photograph,
    {accept: 'image/*', capture: 'environment'},
    read,
  );
  const hasCamera = matchMedia('(pointer: coarse)').matches;
  const chooser = html(
    'div',
    {class: 'stack'},
    row(any.button, hasCamera && camera.button),
    html('small', {}, words.picture.hint),
    any.picker,
    hasCamera && camera.picker,
  );
  const opener = row(button(words.openText, () => read(text.value), {class: 'primary'}));
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const show = () => {
    if (!dialog?.open) dialog = showDialog(words.open, chooser, text, opener, found);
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

  /** @param {File | string} file */
  async function read(file) {
    fill(found);
    try {
      // The page's own link holds more than a file can: the mode, the place and a draft.
      const link = typeof file === 'string' && /^\s*\S*?(#(?:\S*&)?start=\S+)\s*$/.exec(file);
      if (link) return open(await checkedState(app, link[1]));
      const picture = typeof file === 'string' ? null : await decode(file);
      if (picture) {
        dialog?.close();
        return await new PictureReading(app, picture).start();
      }
      const entries = await entriesOf(app, file);
      if (entries.length === 1) return take(entries[0]);
      fill(found, ...entries.map(choice));
    } catch (error) {
      fill(found, problem(messageOf(error)));
    }
    show();
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });
  addEventListener('paste', (event) => {
    const [file] = event.clipboardData?.files ?? [];
    // An office program copies a text as a picture too.
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (!file || (isTyping && event.clipboardData?.getData('text/plain'))) return;
    event.preventDefault();
    read(file);
  });
  app.openFile = read;
  return show;
}
