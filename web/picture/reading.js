// Takes a picture of a GIPF diagram to Set up. The engine reads it, and a person checks it there.

import {button, fill, html, messageOf, row} from '../dom.js';
import {placeOf} from '../gipf/geometry.js';
import {newGame, stateOf} from '../model/game.js';
import {showDialog} from '../parts/dialog.js';
import {words} from '../words.js';
import {CornerEditor} from './corner_editor.js';
import {addressOf, canvasWith, straightened} from './pixels.js';
import {CORNERS, HANDLES, projection} from './projection.js';

/** @typedef {import('../engine/rules.js').Scan} Scan */
/** @typedef {import('../stage.js').Point} Point */

/**
 * A picture that lies beneath Set up's board.
 * @typedef {object} Underlay
 * @property {string} name by which a draft refers to it
 * @property {string} address of its straightened pixels
 * @property {() => void} moveCorners
 */

const THIS_DEVICE = ['localhost', '127.0.0.1', '[::1]'];

/** @type {Underlay | undefined} Only the last is kept, and only until the page is left. */
let underlay;

/** @param {string | undefined} name */
export function underlayNamed(name) {
  return underlay?.name === name ? underlay : undefined;
}

/** @param {Scan} scan */
function handlesOf({corners}) {
  return HANDLES.map((name) => corners[CORNERS.indexOf(name)]).map(([x, y]) => ({x, y}));
}

export class PictureReading {
  #app;
  #picture;
  #body = html('div', {class: 'stack', 'aria-live': 'polite'});
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #mayRead;

  /**
   * @param {import('../app.js').App} app
   * @param {ImageData} picture
   */
  constructor(app, picture) {
    this.#app = app;
    this.#picture = picture;
    // The engine of `vierer serve` may be on another device, which gets no picture unasked.
    this.#mayRead = !app.isServed || THIS_DEVICE.includes(location.hostname);
  }

  start() {
    return this.#mayRead ? this.#read() : this.#askCorners(words.picture.staysHere(location.host));
  }

  /** @param {import('../dom.js').Child[]} children */
  #show(...children) {
    if (!this.#dialog?.open) this.#dialog = showDialog(words.picture.title, this.#body);
    fill(this.#body, ...children);
  }

  /** @param {Point[]} [handles] if a person has placed them */
  async #read(handles) {
    this.#show(html('p', {}, words.picture.reading), html('progress'));
    const dialog = this.#dialog;
    try {
      const corners = handles && CORNERS.map(placeOf).map(projection(handles));
      const scans = await this.#app.rules.scan(this.#picture, corners);
      if (!dialog?.open) return;
      if (scans.length === 0) return this.#askCorners(words.picture.noBoard);
      if (scans.length > 1) return this.#askWhich(scans);
      const [scan] = scans;
      if (scan.sideways) return this.#askCorners(words.picture.sideways, handlesOf(scan));
      await this.#open(handlesOf(scan), scan);
    } catch (error) {
      if (!dialog?.open) return;
      const again = button(words.tryAgain, () => this.#askCorners('', handles));
      this.#show(html('p', {class: 'wrong'}, messageOf(error)), row(again));
    }
  }

  /** @param {Scan[]} scans */
  #askWhich(scans) {
    const choices = scans.map((scan, i) => {
      const handles = handlesOf(scan);
      const view = canvasWith(straightened(this.#picture, projection(handles), 510));
      return button([view, words.entry(i + 1)], () => this.#open(handles, scan));
    });
    this.#show(html('p', {}, words.picture.which), html('div', {class: 'diagrams'}, ...choices));
  }

  /**
   * @param {string} why
   * @param {Point[]} [handles]
   */
  #askCorners(why, handles) {
    const editor = new CornerEditor(this.#picture, handles);
    const send = () => {
      this.#mayRead = true;
      return this.#read();
    };
    const use = () => (this.#mayRead ? this.#read(editor.handles) : this.#open(editor.handles));
    this.#show(
      html('p', {}, `${why} ${words.picture.dragCorners}`.trim()),
      editor.element,
      row(
        button(words.picture.useCorners, use, {class: 'primary'}),
        button(words.picture.turn, () => {
          const [a5, i5, i1, a1] = ['e9', 'i1', 'e1', 'a5']
            .map(placeOf)
            .map(projection(editor.handles));
          this.#askCorners(why, [a5, i5, i1, a1]);
        }),
        !this.#mayRead && button(words.picture.sendTo(location.host), send),
      ),
    );
  }

  /**
   * @param {Point[]} handles
   * @param {Scan} [scan] nothing if the pieces are to be placed by hand
   */
  async #open(handles, scan) {
    const app = this.#app;
    await app.guard(async () => {
      const address = await addressOf(straightened(this.#picture, projection(handles), 1020));
      const game = newGame({start: await app.rules.startOf('gipf')});
      if (underlay) URL.revokeObjectURL(underlay.address);
      const name = Date.now().toString(36);
      underlay = {name, address, moveCorners: () => this.#askCorners('', handles)};
      const reserves = scan?.reserves?.join(' ') ?? '? ?';
      const start = `${scan?.board ?? '4/5/6/7/6/5/4'} w ${reserves} standard`;
      const draft = {start, title: '', layers: [], picture: name, doubts: scan?.doubtful};
      app.open({...stateOf(game, 'setup'), draft});
    });
    this.#dialog?.close();
  }
}
