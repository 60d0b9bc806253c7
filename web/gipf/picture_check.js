// The part of Set up in which a person checks what was read from a picture: the picture beneath
// the board, and the spots and rules that are in doubt.

import {button, checkbox, fill, html, row, svg} from '../dom.js';
import {SHEET} from '../picture/pixels.js';
import {underlayNamed} from '../picture/reading.js';
import {words} from '../words.js';
import {SPOTS} from './geometry.js';
import {isGipf} from './position.js';

/** @typedef {import('./position.js').Position} Position */

export class PictureCheck {
  element = html('div', {class: 'stack picture-check'});
  /** @type {string[]} The spots that a person has still to check. */
  doubts = [];
  /** @type {string | undefined} The name of the draft's picture. */
  #picture;
  #showsPicture = true;
  #board;
  #onChange;

  /**
   * @param {import('./board.js').GipfBoard} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
  }

  /** @param {import('../model/game.js').Design | null} draft */
  load(draft) {
    this.#picture = draft?.picture;
    this.doubts = SPOTS.map(({name}) => name).filter((name) => draft?.doubts?.includes(name));
    this.#drawPicture();
  }

  get design() {
    return {picture: this.#picture, doubts: this.doubts};
  }

  /**
   * True if it was in doubt until now.
   * @param {string} spot
   */
  settle(spot) {
    const before = this.doubts.length;
    this.doubts = this.doubts.filter((each) => each !== spot);
    return this.doubts.length < before;
  }

  /**
   * What a person must answer before the position is used, with the button that does so.
   * @param {Position} position
   */
  question(position) {
    if (this.doubts.length > 0) {
      const confirm = () => (this.doubts = []);
      return {text: words.picture.doubtful(this.doubts), answer: words.picture.confirm, confirm};
    }
    const hasGipfs = [...position.pieces.values()].some(isGipf);
    if (!this.#picture || hasGipfs || position.rules !== 'standard') return null;
    if (position.pieces.size === 0) return null;
    const confirm = () => (position.rules = 'basic');
    return {text: words.picture.noGipfs, answer: words.picture.basic, confirm};
  }

  /** @param {Position} position */
  show(position) {
    const underlay = underlayNamed(this.#picture);
    const question = this.question(position);
    const answer = () => {
      question?.confirm();
      this.#onChange();
    };
    const toggle = (/** @type {boolean} */ isOn) => {
      this.#showsPicture = isOn;
      this.#drawPicture();
    };
    fill(
      this.element,
      question && html('p', {class: 'question'}, question.text),
      question && row(button(question.answer, answer, {class: 'primary'})),
      underlay &&
        row(
          checkbox(words.picture.show, this.#showsPicture, toggle),
          button(words.picture.moveCorners, underlay.moveCorners),
        ),
    );
    this.element.hidden = !question && !underlay;
  }

  #drawPicture() {
    const underlay = this.#showsPicture ? underlayNamed(this.#picture) : undefined;
    this.#board.setUnderlay(underlay && svg('image', {...SHEET, href: underlay.address}), SHEET);
  }
}
