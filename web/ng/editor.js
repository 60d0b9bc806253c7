// Paints a 4Gewinnt-NG board: its size, its players, and each cell.

import {button, field, fill, html, input, row, select, svg} from '../dom.js';
import {Palette} from '../parts/palette.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS, isConfirmKey, distance} from '../stage.js';
import {words} from '../words.js';
import {NgBoard} from './board.js';
import {cellAt, centreOf, frame, ring, rowOf} from './drawing.js';
import {
  LONGEST_SIDE,
  MOST_PLAYERS,
  letterOf,
  ownerOf,
  positionOf,
  writePosition,
} from './position.js';

/** @typedef {import('../stage.js').Point} Point */

/** @param {string} cell */
function sample(cell) {
  const attributes = {viewBox: '-14 -14 128 128', 'aria-hidden': 'true'};
  return svg('svg', attributes, frame([[cell]]), rowOf([cell], 0));
}

export class NgEditor {
  #board;
  #onChange;
  /** @type {string[][]} The game's board without stones, for the arrows that lie under them. */
  #ground;
  #cursor = centreOf(0, 0);
  #palette = new Palette([...'#<>_a.'].map((cell, i) => [cell, sample(cell), words.ngTools[i]]));
  #sizes = [LONGEST_SIDE, LONGEST_SIDE, MOST_PLAYERS].map((max) =>
    input({type: 'number', min: 1, max, required: true}, () => this.#resize(), 'change'),
  );
  #stoneOf = select([], '', () => this.#palette.pick('a'));
  #mover = select([], '', (seat) => this.#remake((cell) => cell, Number(seat)));
  element = html(
    'div',
    {class: 'stack'},
    this.#palette.element,
    row(
      ...[words.columns, words.rows, words.players].map((name, i) => field(name, this.#sizes[i])),
    ),
    row(field(words.stonesOf, this.#stoneOf), field(words.mover, this.#mover)),
  );

  /**
   * @param {import('../stage.js').Stage} stage
   * @param {import('../engine/rules.js').BoardData} start
   * @param {import('../game_ui.js').OnChange} onChange
   */
  constructor(stage, start, onChange) {
    this.#board = new NgBoard(stage);
    this.#ground = positionOf({...start, pieces: {}}).rows;
    this.#onChange = onChange;
  }

  /** @param {import('../engine/rules.js').BoardData} draft */
  load(draft) {
    this.#board.show(positionOf(draft));
    this.#showFields();
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const {stage} = this.#board;
    setPrompt(
      words.howToPaint,
      button(words.removeStones, () => this.#removeStones()),
      button(words.clearBoard, () => this.#remake(() => '.', 0, true)),
    );
    let brush = '';
    /** @type {import('../stage.js').InputHandler} */
    const handler = {
      // A stroke that a second finger has cut short ends here too.
      hover: (point) => (brush ? handler.release?.(this.#cursor, true) : this.#point(point)),
      grab: (point) => {
        if (!this.#cellAt(point)) return false;
        brush = this.#brushAt(point);
        this.#cursor = point;
        return true;
      },
      drag: (point) => this.#paint(point, brush),
      release: (point) => {
        if (!brush) return;
        if (point !== this.#cursor) this.#paint(point, brush);
        brush = '';
        this.#changed();
      },
      key: (key) => this.#key(key),
      blocksScroll: true,
    };
    stage.listen(handler, signal);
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
      this.#paint(this.#cursor, this.#brushAt(this.#cursor));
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
   */
  #brushAt(point) {
    const {tool} = this.#palette;
    const sign = tool === 'a' ? letterOf(this.#stoneOf.selectedIndex) : tool;
    return this.#cellAt(point) === sign ? '.' : sign;
  }

  /**
   * From the cursor, so that a quick stroke leaves no gaps.
   * @param {Point} to
   * @param {string} brush
   */
  #paint(to, brush) {
    const {position} = this.#board;
    const from = this.#cursor;
    const steps = Math.ceil(distance(from, to) / 50) + 1;
    for (let i = 0; i <= steps; ++i) {
      const share = i / steps;
      const point = {x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y)};
      if (this.#cellAt(point)) position.rows[cellAt(point).row][cellAt(point).column] = brush;
    }
    this.#cursor = to;
    this.#board.show(position);
    this.#point(to);
  }

  #removeStones() {
    const {rows} = this.#board.position;
    const fits = rows.length === this.#ground.length && rows[0].length === this.#ground[0].length;
    this.#remake((cell, column, down) => {
      if (ownerOf(cell) < 0) return cell;
      return fits && /[<>]/.test(this.#ground[down][column]) ? this.#ground[down][column] : '.';
    }, 0);
  }

  /** The floor and the left wall stay where they are. */
  #resize() {
    if (!this.#sizes.every((size) => size.validity.valid)) return this.#changed();
    const [width, height, players] = this.#sizes.map((size) => size.valueAsNumber);
    const {rows: old, mover} = this.#board.position;
    const rows = Array.from({length: height}, (_, down) =>
      Array.from({length: width}, (_, column) => old[down + old.length - height]?.[column] ?? '.'),
    );
    this.#board.position = {rows, mover, players};
    this.#remake((cell) => (ownerOf(cell) < players ? cell : '.'), mover < players ? mover : 0);
  }

  /**
   * @param {(cell: string, column: number, row: number) => string} change
   * @param {number} mover
   */
  #remake(change, mover, isCleared = false) {
    const {position} = this.#board;
    const rows = position.rows.map((cells, down) => cells.map((cell, i) => change(cell, i, down)));
    this.#board.show({...position, rows, mover});
    this.#showFields();
    this.#changed(isCleared);
  }

  #changed(isCleared = false) {
    this.#onChange(writePosition(this.#board.position), isCleared);
  }

  #showFields() {
    const {rows, players, mover} = this.#board.position;
    [rows[0].length, rows.length, players].forEach((count, i) => {
      this.#sizes[i].valueAsNumber = count;
    });
    for (const list of [this.#stoneOf, this.#mover]) {
      if (list.length === players) continue;
      const option = (/** @type {number} */ value) =>
        html('option', {value}, words.ngSeat(value, players));
      fill(list, ...Array.from({length: players}, (_, seat) => option(seat)));
    }
    this.#mover.selectedIndex = mover;
  }
}
