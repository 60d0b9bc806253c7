// The GameUi of 4Gewinnt-NG.

import {words} from '../words.js';
import {NgBoard} from './board.js';
import {NgEditor} from './editor.js';
import {styleOf} from './position.js';

/** @type {import('../game_ui.js').GameUi} */
export const ng = {
  name: `${words.games.connect4}, 4Gewinnt-NG`,
  makeBoard: (stage) => new NgBoard(stage),
  makeEditor: (stage, start, onChange) => new NgEditor(stage, start, onChange),
  seat: (seat, players) => ({name: words.ngSeat(seat, players), ...styleOf(seat, players)}),
  phrase: (move) => words.column(Number(move)),
  // The column that was played, though another may lead to the same cell.
  moveOf: (turn) => turn.input ?? `${parseInt(turn.path[0])}`,
  linesOf: (view) => view.turns.length,
  turnsFor: ({turns}, move) => turns.filter((turn) => turn.move === move),
};
