// Paints a 4Gewinnt-NG board: its size, its players, and each cell.

import {button, field, fill, html, input, row, select} from '../dom.js';
import {Palette} from '../parts/palette.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS, isConfirmKey, distance} from '../stage.js';
import {words} from '../words.js';
import {NgBoard} from './board.js';
import {cellAt, centreOf, coveredArrows, miniature, ring} from './drawing.js';
import {LONGEST_SIDE, MOST_PLAYERS, letterOf} from './position.js';
import {Sheet} from './sheet.js';

/** @typedef {import('../stage.js').Point} Point */
/** @typedef {import('../game_ui.js').Edit} Edit */
/** @typedef {{sign: string, painted: Set<string>}} Stroke */

const SIZES = /** @type {const} */ (['width', 'height', 'players']);

export class NgEditor {
  #board;
  #sheet = new Sheet();
  /** @type {(edit: Edit) => void} */
  #onEdit = () => {};
  #cursor = centreOf(0, 0);
  #palette = new Palette(
    [...'#<>_a.'].map((cell, i) => [cell, miniature([[cell]]), words.ngTools[i]]),
  );
  // A size holds as it is typed. If it waited for the field to be left, the board would change under
  // the click that leaves it.
  #sizes = SIZES.map((size) => {
    const max = size === 'players' ? MOST_PLAYERS : LONGEST_SIDE;
    return input({type: 'number', min: 1, max, required: true}, ({validity, valueAsNumber}) => {
      if (validity.valid) this.#sheet[size] = valueAsNumber;
      this.#changed({subject: size});
    });
  });
  #stoneOf = select([], '', () => this.#palette.pick('a'));
  #mover = select([], '', (seat) => {
    this.#sheet.mover = Number(seat);
    this.#changed();
  });
  element = html(
    'div',
    {class: 'stack'},
    row(
      ...[words.columns, words.rows, words.players].map((name, i) => field(name, this.#sizes[i])),
    ),
    row(field(words.stonesOf, this.#stoneOf), field(words.mover, this.#mover)),
    row(
      button(words.removeStones, () => this.#wipe(false)),
      button(words.clearBoard, () => this.#wipe(true)),
    ),
  );

  /** @param {import('../stage.js').Stage} stage */
  constructor(stage) {
    this.#board = new NgBoard(stage);
  }

  /**
   * @param {import('../engine/rules.js').BoardData} draft
   * @param {import('../engine/rules.js').BoardData[]} layers
   */
  load(draft, layers) {
    this.#sheet.load(
      draft,
      layers.filter(({game}) => game === draft.game),
    );
    SIZES.forEach((size, i) => (this.#sizes[i].valueAsNumber = this.#sheet[size]));
    this.#show();
  }

  design() {
    return this.#sheet.design();
  }

  /**
   * @param {(edit: Edit) => void} onEdit
   * @param {AbortSignal} signal
   */
  listen(onEdit, signal) {
    this.#onEdit = onEdit;
    setPrompt('', this.#palette.element);
    /** @type {Stroke | null} */
    let stroke = null;
    /** @type {import('../stage.js').InputHandler} */
    const handler = {
      // A stroke that a second finger has cut short ends here too.
      hover: (point) => (stroke ? handler.release?.(this.#cursor, true) : this.#point(point)),
      grab: (point) => {
        if (!this.#cellAt(point)) return false;
        stroke = this.#strokeFrom(point);
        this.#cursor = point;
        return true;
      },
      drag: (point) => stroke && this.#paint(point, stroke),
      release: (point, moved) => {
        if (!stroke) return;
        // The board may have shifted since the press, as when a phone's keyboard closes.
        if (point !== this.#cursor) this.#paint(moved ? point : this.#cursor, stroke);
        stroke = null;
        this.#changed();
      },
      key: (key) => this.#key(key),
      blocksScroll: true,
    };
    this.#board.stage.listen(handler, signal);
  }

  /** @param {string} key */
  #key(key) {
    const direction = ARROWS.get(key);
    if (!this.#cellAt(this.#cursor)) this.#cursor = centreOf(0, 0);
    if (direction) {
      const next = {x: this.#cursor.x + 100 * direction.x, y: this.#cursor.y + 100 * direction.y};
      if (this.#cellAt(next)) this.#cursor = next;
      this.#board.stage.viewport.reveal(this.#cursor);
    } else if (isConfirmKey(key)) {
      this.#paint(this.#cursor, this.#strokeFrom(this.#cursor));
      this.#changed();
    } else if (!this.#palette.pickBy(key)) {
      return false;
    }
    const {column, row: down} = cellAt(this.#cursor);
    announce(`${column + 1}, ${down + 1}: ${this.#cellAt(this.#cursor)}`);
    this.#point(this.#cursor);
    return true;
  }

  /**
   * @param {Point} point
   * @returns {string | undefined}
   */
  #cellAt(point) {
    const {column, row: down} = cellAt(point);
    return this.#board.position.rows[down]?.[column];
  }

  /** @param {Point | null} point */
  #point(point) {
    const {column, row: down} = cellAt(point ?? this.#cursor);
    fill(this.#board.overlay, point && this.#cellAt(point) && ring(centreOf(column, down), 'held'));
  }

  /**
   * A stroke that starts on what it would paint erases.
   * @param {Point} point
   * @returns {Stroke}
   */
  #strokeFrom(point) {
    const {tool} = this.#palette;
    const sign = tool === 'a' ? letterOf(this.#stoneOf.selectedIndex) : tool;
    return {sign: this.#cellAt(point) === sign ? '.' : sign, painted: new Set()};
  }

  /**
   * From the cursor, so that a quick stroke leaves no gaps. It paints each cell once, or it would
   * erase a stone and then the arrow beneath.
   * @param {Point} to
   * @param {Stroke} stroke
   */
  #paint(to, {sign, painted}) {
    const from = this.#cursor;
    const steps = Math.ceil(distance(from, to) / 50) + 1;
    for (let i = 0; i <= steps; ++i) {
      const share = i / steps;
      const point = {x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y)};
      const name = Object.values(cellAt(point)).join();
      if (this.#cellAt(point) && !painted.has(name)) this.#sheet.paint(cellAt(point), sign);
      painted.add(name);
    }
    this.#cursor = to;
    this.#show();
    this.#point(to);
  }

  /** @param {boolean} isCleared true for all cells, and false for the stones */
  #wipe(isCleared) {
    if (isCleared) this.#sheet.clear();
    else this.#sheet.removeStones();
    this.#sheet.mover = 0;
    this.#changed({isWipe: true, isCleared});
  }

  /** @param {Edit} edit */
  #changed(edit = {}) {
    this.#show();
    this.#onEdit(edit);
  }

  #show() {
    const {position} = this.#sheet;
    const {players, mover} = position;
    this.#board.show(position, [coveredArrows(this.#sheet.coveredArrows())]);
    for (const list of [this.#stoneOf, this.#mover]) {
      if (list.length === players) continue;
      const option = (/** @type {number} */ value) =>
        html('option', {value}, words.ngSeat(value, players));
      fill(list, ...Array.from({length: players}, (_, seat) => option(seat)));
    }
    this.#mover.selectedIndex = mover;
  }
}
