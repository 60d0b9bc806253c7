// The sheet that a 4Gewinnt-NG board is designed on. It holds more than the position shows: the
// arrows under stones, the cells that a smaller size has cut off, and the stones of players who have
// left. So no change of size or players loses anything.

import {MOST_PLAYERS, cellOf, ownerOf, writePosition} from './position.js';

/** @typedef {import('../engine/rules.js').BoardData} BoardData */

/** Signs by row from the floor, and by column. The floor and the left wall stay where they are. */
class Layer {
  /** @type {(string | undefined)[][]} */
  rows = [];

  /** @type {(column: number, up: number) => string} */
  get = (column, up) => this.rows[up]?.[column] ?? '.';

  /** @type {(column: number, up: number, sign: string) => void} */
  set = (column, up, sign) => {
    (this.rows[up] ??= [])[column] = sign === '.' ? undefined : sign;
  };

  /**
   * @param {BoardData} board
   * @param {'ground' | 'pieces'} part
   */
  add(board, part) {
    for (const [sign, places] of Object.entries(board[part])) {
      for (const {column, row} of places.map(cellOf))
        this.set(column, board.size[1] - 1 - row, sign);
    }
  }
}

/**
 * From the top.
 * @param {number} width
 * @param {number} height
 * @param {(column: number, up: number) => string} cellAt
 */
function rowsOf(width, height, cellAt) {
  return Array.from({length: height}, (_, row) =>
    Array.from({length: width}, (_, column) => cellAt(column, height - 1 - row)),
  );
}

export class Sheet {
  width = 7;
  height = 6;
  players = 2;
  mover = 0;
  #ground = new Layer();
  #stones = new Layer();

  /**
   * @param {BoardData} board
   * @param {BoardData[]} layers as `design` has given them, maybe for an earlier position
   */
  load(board, layers) {
    [this.width, this.height] = board.size;
    this.players = board.players.length;
    this.mover = board.mover;
    this.clear();
    for (const layer of layers) {
      this.#ground.add(layer, 'ground');
      this.#stones.add(layer, 'pieces');
    }
    this.#ground.add(board, 'ground');
    this.#stones.add(board, 'pieces');
  }

  /** @returns {import('./position.js').Position} */
  get position() {
    const {width, height, players, mover} = this;
    const cellAt = (/** @type {number} */ column, /** @type {number} */ up) =>
      this.#stoneAt(column, up) ?? this.#ground.get(column, up);
    return {rows: rowsOf(width, height, cellAt), mover: mover < players ? mover : 0, players};
  }

  /** The position string, and one for the ground and one for the stones that it hides, if any. */
  design() {
    const hidden = [
      this.#hiddenIn(this.#ground, (column, up) => this.#stoneAt(column, up) !== undefined),
      this.#hiddenIn(this.#stones, (column, up) => this.#stoneAt(column, up) === undefined),
    ];
    return {start: writePosition(this.position), layers: hidden.filter(Boolean)};
  }

  coveredArrows() {
    return this.#ground.rows
      .slice(0, this.height)
      .flatMap((signs, up) =>
        signs
          .slice(0, this.width)
          .flatMap((sign, column) =>
            sign && this.#stoneAt(column, up) ? [{column, row: this.height - 1 - up, sign}] : [],
          ),
      );
  }

  /**
   * Erasing a stone uncovers the arrow beneath it.
   * @param {{column: number, row: number}} cell
   * @param {string} sign
   */
  paint({column, row}, sign) {
    const up = this.height - 1 - row;
    const isStone = ownerOf(sign) >= 0;
    const keepsArrow = isStone || (sign === '.' && this.#stoneAt(column, up));
    if (!keepsArrow || !/[<>]/.test(this.#ground.get(column, up))) {
      this.#ground.set(column, up, isStone ? '.' : sign);
    }
    this.#stones.set(column, up, isStone ? sign : '.');
  }

  removeStones() {
    this.#stones = new Layer();
  }

  clear() {
    this.#ground = new Layer();
    this.removeStones();
  }

  /**
   * Unless its owner has left.
   * @param {number} column
   * @param {number} up
   */
  #stoneAt(column, up) {
    const stone = this.#stones.rows[up]?.[column];
    return stone && ownerOf(stone) < this.players ? stone : undefined;
  }

  /**
   * A position string of the layer's signs that are off the board or hidden on it. Empty if none is.
   * @param {Layer} layer
   * @param {(column: number, up: number) => boolean} isHidden
   */
  #hiddenIn(layer, isHidden) {
    const hidden = new Layer();
    layer.rows.forEach((signs, up) =>
      signs.forEach((sign, column) => {
        const isOff = column >= this.width || up >= this.height;
        if (sign && (isOff || isHidden(column, up))) hidden.set(column, up, sign);
      }),
    );
    if (hidden.rows.length === 0) return '';
    const width = hidden.rows.reduce((most, signs) => Math.max(most, signs.length), 0);
    const rows = rowsOf(width, hidden.rows.length, hidden.get);
    return writePosition({rows, mover: 0, players: MOST_PLAYERS});
  }
}
