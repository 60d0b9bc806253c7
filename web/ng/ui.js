// The GameUi of 4Gewinnt-NG.

import {words} from '../words.js';
import {NgBoard} from './board.js';
import {miniature} from './drawing.js';
import {NgEditor} from './editor.js';
import {lessons} from './lessons.js';
import {positionOf, styleOf} from './position.js';

const THUMBNAIL_CELLS = 24;

/** @type {import('../game_ui.js').GameUi} */
export const ng = {
  name: `${words.games.connect4}, 4Gewinnt-NG`,
  makeBoard: (stage) => new NgBoard(stage),
  makeEditor: (stage) => new NgEditor(stage),
  // Of a large board, it shows the lower left corner.
  thumbnail: (board) =>
    miniature(
      positionOf(board)
        .rows.slice(-THUMBNAIL_CELLS)
        .map((cells) => cells.slice(0, THUMBNAIL_CELLS)),
    ),
  lessons,
  seat: (seat, players) => ({name: words.ngSeat(seat, players), ...styleOf(seat, players)}),
  phrase: (move) => words.column(Number(move)),
  phraseLine: (moves) => words.columnsOf(moves.slice(0, 4)),
  mainLine: words.mainLineOfColumns,
  noteOn: () => '',
  // The column that was played, though another may lead to the same cell.
  moveOf: (turn) => turn.input ?? `${parseInt(turn.path[0])}`,
  linesOf: ({size: [columns]}) => columns,
};
