// Lets a person pick a column, and shows where its stone would go.

import {fill} from '../dom.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS, isConfirmKey} from '../stage.js';
import {until} from '../waiting.js';
import {words} from '../words.js';
import {cellAt, dotted, stone, routeOf} from './drawing.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */

/** @type {WeakMap<object, number>} Each board's column of the last key, from 1. */
const keyboardColumn = new WeakMap();

/**
 * @param {import('./board.js').NgBoard} board
 * @param {Turn | undefined} turn
 */
function preview(board, turn) {
  if (!turn) return fill(board.overlay);
  const route = routeOf(turn);
  const ghost = stone(route[route.length - 1], board.seat);
  ghost.classList.add('ghost');
  const way = dotted([{...route[0], y: 0}, ...route.slice(1)], board.seat.cssClass);
  fill(board.overlay, way, ghost);
  if (!board.hasValues) board.overlay.append(stone(route[0], board.seat));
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
    const select = (/** @type {number} */ column) => {
      keyboardColumn.set(board, Math.min(Math.max(column, 1), rows[0].length));
      const turn = byColumn.get(keyboardColumn.get(board) ?? 0);
      preview(board, turn);
      if (turn) stage.viewport.reveal(routeOf(turn)[turn.path.length]);
      announce(words.column(keyboardColumn.get(board) ?? 0));
    };
    /** @type {import('../stage.js').InputHandler} */
    const handler = {
      hover: (point) => preview(board, turnAt(point)),
      // A finger can slide along the board and look, unless sliding is needed to pan.
      grab(point) {
        preview(board, turnAt(point));
        return !stage.zoomable;
      },
      drag: (point) => preview(board, turnAt(point)),
      release: (point) => drop(turnAt(point)),
      key(key) {
        const column = keyboardColumn.get(board) ?? Math.ceil(rows[0].length / 2);
        const direction = ARROWS.get(key);
        if (direction) select(column + direction.x);
        if (isConfirmKey(key)) drop(byColumn.get(column));
        if (rows[0].length <= 9) drop(byColumn.get(Number(key)));
        return Boolean(direction) || isConfirmKey(key);
      },
    };
    stage.listen(handler, during);
    if (keyboardColumn.has(board) && document.querySelector('#stage:focus-visible'))
      handler.key?.('ArrowUp');
    during.addEventListener('abort', () => fill(board.overlay));
  });
}
