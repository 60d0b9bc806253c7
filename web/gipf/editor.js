// Sets up a GIPF position: by clicks on the board, or as the lists that problems are posted with.

import {button, field, fill, html, input, row, select, svg} from '../dom.js';
import {Palette} from '../parts/palette.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS, isConfirmKey} from '../stage.js';
import {words} from '../words.js';
import {GipfBoard} from './board.js';
import {piece, ring} from './drawing.js';
import {SPOTS, placeNear, placeOf} from './geometry.js';
import {PictureCheck} from './picture_check.js';
import {emptyPosition, isGipf, positionOf, writePosition} from './position.js';
import {sceneOf} from './scene.js';

/** @typedef {import('./geometry.js').Place} Place */

const SIDES = ['w', 'b'];

/** @param {import('../dom.js').Child} shape */
function sample(shape) {
  return svg('svg', {viewBox: '-48 -44 96 96', 'aria-hidden': 'true'}, shape);
}

export class GipfEditor {
  #position = emptyPosition();
  #board;
  #pictureCheck;
  /** @type {(edit: import('../game_ui.js').Edit) => void} */
  #onEdit = () => {};
  #cursor = placeOf('e5');
  #palette = new Palette([
    ...[...'wbWB'].map((letter, i) => {
      const picture = sample(piece(placeOf('e5'), letter));
      return /** @type {[string, Element, string]} */ ([letter, picture, words.gipfTools[i]]);
    }),
    ['.', sample(ring('e5', 'open')), words.erase],
  ]);
  #lists = SIDES.map(() =>
    input({placeholder: 'Ge5 b3 …', autocapitalize: 'off'}, () => this.#readLists()),
  );
  #reserves = SIDES.map((_, seat) =>
    input({type: 'number', min: 0, max: 18, required: true}, ({value}) => {
      this.#position.reserves[seat] = /^\d+$/.test(value) ? value : '?';
      this.#changed(`reserve ${seat}`);
    }),
  );
  #choices = row();
  element = html(
    'div',
    {class: 'stack'},
    ...[words.white, words.black].map((name, seat) => {
      const reserve = field(words.reserve, this.#reserves[seat]);
      reserve.classList.add('narrow');
      this.#reserves[seat].setAttribute('aria-label', `${words.reserve} ${name}`);
      return row(field(name, this.#lists[seat]), reserve);
    }),
    this.#choices,
    row(button(words.clearBoard, () => this.#clear())),
  );

  /** @param {import('../stage.js').Stage} stage */
  constructor(stage) {
    this.#board = new GipfBoard(stage);
    this.#pictureCheck = new PictureCheck(this.#board, () => this.#changed());
    this.element.prepend(this.#pictureCheck.element);
  }

  /** @type {import('../game_ui.js').Editor['load']} */
  load(board, _layers, draft) {
    this.#pictureCheck.load(draft);
    this.#setPosition(positionOf(board));
  }

  design() {
    return {start: writePosition(this.#position), layers: [], ...this.#pictureCheck.design};
  }

  check() {
    const question = this.#pictureCheck.question(this.#position);
    if (question) throw new Error(question.text);
    const hasValidLists = this.#lists.every((list) => list.validity.valid);
    if (hasValidLists && this.#position.reserves.includes('?'))
      throw new Error(words.reservesMissing);
  }

  /** @param {import('./position.js').Position} position */
  #setPosition(position) {
    this.#position = position;
    this.#position.reserves.forEach((count, seat) => {
      this.#reserves[seat].value = count === '?' ? '' : count;
    });
    this.#writeLists();
    this.#show();
  }

  #clear() {
    this.#pictureCheck.load(null);
    this.#setPosition(emptyPosition(this.#position.rules));
    this.#onEdit({isWipe: true, isCleared: true});
  }

  /**
   * @param {(edit: import('../game_ui.js').Edit) => void} onEdit
   * @param {AbortSignal} signal
   */
  listen(onEdit, signal) {
    this.#onEdit = onEdit;
    setPrompt('', this.#palette.element);
    /** @type {import('../stage.js').InputHandler} */
    const handler = {
      hover: (point) => this.#point(point ? placeNear(point) : undefined),
      release: (point) => this.#place(placeNear(point)),
      key: (key) => this.#key(key),
    };
    this.#board.stage.listen(handler, signal);
  }

  /** @param {string} key */
  #key(key) {
    const direction = ARROWS.get(key);
    if (direction) {
      const {x, y} = this.#cursor;
      // Sideways it zigzags, and so keeps its height.
      const ys = direction.x === 0 ? [100 * direction.y] : y % 100 === 0 ? [-50, 50] : [50, -50];
      const near = ys.map((down) => placeNear({x: x + 86.6 * direction.x, y: y + down}));
      this.#cursor = near.find((place) => place && !place.isDot) ?? this.#cursor;
      announce(`${this.#cursor.name} ${this.#position.pieces.get(this.#cursor.name) ?? ''}`);
    } else if (isConfirmKey(key)) {
      this.#place(this.#cursor);
    } else if (!this.#palette.pickBy(key)) {
      return false;
    }
    this.#point(this.#cursor);
    return true;
  }

  /** @param {Place | undefined} place */
  #point(place) {
    this.#board.update({cursor: place && !place.isDot ? place.name : null});
  }

  /** @param {Place | undefined} place */
  #place(place) {
    if (!place || place.isDot) return;
    const {pieces} = this.#position;
    const {tool} = this.#palette;
    const wasInDoubt = this.#pictureCheck.settle(place.name);
    if (tool === '.' || (pieces.get(place.name) === tool && !wasInDoubt)) {
      pieces.delete(place.name);
    } else {
      pieces.set(place.name, tool);
    }
    this.#writeLists();
    this.#changed();
  }

  /** A mistyped word stays in its list until it is corrected, or the board is clicked. */
  #readLists() {
    const {pieces} = this.#position;
    pieces.clear();
    this.#lists.forEach((list, seat) => {
      list.setCustomValidity('');
      for (const word of list.value.split(/[\s,;]+/).filter(Boolean)) {
        const [, gipf, place] = /^(g?)([a-i]\d)$/.exec(word.toLowerCase()) ?? [];
        if (pieces.has(place)) {
          list.setCustomValidity(words.namedTwice(place));
        } else if (SPOTS.some(({name}) => name === place)) {
          pieces.set(place, gipf ? SIDES[seat].toUpperCase() : SIDES[seat]);
        } else {
          list.setCustomValidity(words.noSpot(word));
        }
      }
    });
    this.#changed('lists');
  }

  #writeLists() {
    this.#lists.forEach((list, seat) => {
      const names = SPOTS.flatMap(({name}) => {
        const letter = this.#position.pieces.get(name) ?? '';
        return letter.toLowerCase() === SIDES[seat] ? [isGipf(letter) ? `G${name}` : name] : [];
      });
      list.value = names.join(' ');
      list.setCustomValidity('');
    });
  }

  /** @param {string} [subject] */
  #changed(subject) {
    this.#show();
    this.#onEdit({subject});
  }

  #show() {
    const position = this.#position;
    this.#board.update({...sceneOf(position), doubts: this.#pictureCheck.doubts});
    this.#pictureCheck.show(position);
    /** @type {(key: 'mover' | 'rules' | 'entering', labels: Record<string, string>) => Element} */
    const choice = (key, labels) => {
      const choose = (/** @type {string} */ value) => {
        position[key] = value;
        this.#changed();
      };
      const control = select(Object.entries(labels), position[key], choose, {'data-key': key});
      return field(words[key], control);
    };
    const sides = {w: words.white, b: words.black};
    fill(
      this.#choices,
      choice('mover', sides),
      choice('rules', words.gipfRules),
      position.rules === 'tournament' && choice('entering', {wb: words.both, ...sides, '-': '–'}),
    );
  }
}
