// Lets a person pick a column, and shows where its stone would go.

import {fill, svg} from '../dom.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS, confirms} from '../stage.js';
import {until} from '../waiting.js';
import {words} from '../words.js';
import {cellAt, stone, wayOf} from './drawing.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */

/** @type {WeakMap<object, number>} Each board's column of the last key, from 1. */
const keyed = new WeakMap();

/**
 * @param {import('./board.js').NgBoard} board
 * @param {Turn | undefined} turn
 */
function preview(board, turn) {
  if (!turn) return fill(board.sketch);
  const way = wayOf(turn);
  const ghost = stone(way[way.length - 1], board.seat);
  ghost.classList.add('ghost');
  const d = `M${[{...way[0], y: 0}, ...way.slice(1)].map(({x, y}) => `${x} ${y}`).join('L')}`;
  fill(board.sketch, svg('path', {class: `way ${board.seat.look}`, d}), ghost);
  if (!board.hasValues) board.sketch.append(stone(way[0], board.seat));
}

/**
 * @param {import('./board.js').NgBoard} board
 * @param {import('../engine/rules.js').View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Turn>}
 */
export function askColumn(board, {turns}, signal) {
  const {stage} = board;
  const {rows} = board.position;
  const byColumn = new Map(turns.map((turn) => [Number(turn.input), turn]));
  const turnAt = (/** @type {import('../stage.js').Point | null} */ point) =>
    point && cellAt(point).row < rows.length ? byColumn.get(cellAt(point).column + 1) : undefined;
  setPrompt(words.howToDrop);
  return until(signal, (choose, during) => {
    const drop = (/** @type {Turn | undefined} */ turn) => turn && choose(turn);
    const aim = (/** @type {number} */ column) => {
      keyed.set(board, Math.min(Math.max(column, 1), rows[0].length));
      const turn = byColumn.get(keyed.get(board) ?? 0);
      preview(board, turn);
      if (turn) stage.viewport.reveal(wayOf(turn)[turn.path.length]);
      announce(words.column(keyed.get(board) ?? 0));
    };
    /** @type {import('../stage.js').Hand} */
    const hand = {
      hover: (point) => preview(board, turnAt(point)),
      // A finger can slide along the board and look, unless sliding is needed to pan.
      grab(point) {
        preview(board, turnAt(point));
        return !stage.zoomable;
      },
      drag: (point) => preview(board, turnAt(point)),
      release: (point) => drop(turnAt(point)),
      key(key) {
        const column = keyed.get(board) ?? Math.ceil(rows[0].length / 2);
        const way = ARROWS.get(key);
        if (way) aim(column + way.x);
        if (confirms(key)) drop(byColumn.get(column));
        if (rows[0].length <= 9) drop(byColumn.get(Number(key)));
        return Boolean(way) || confirms(key);
      },
    };
    stage.listen(hand, during);
    if (keyed.has(board) && document.querySelector('#stage:focus-visible')) hand.key?.('ArrowUp');
    during.addEventListener('abort', () => fill(board.sketch));
  });
}
