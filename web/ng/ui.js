// The GameUi of 4Gewinnt-NG.

import {words} from '../words.js';
import {NgBoard} from './board.js';
import {NgEditor} from './editor.js';
import {lookOf, ownerOf, readPosition} from './position.js';

/** @type {import('../game_ui.js').GameUi} */
export const ng = {
  name: `${words.games.connect4}, 4Gewinnt-NG`,
  makeBoard: (stage) => new NgBoard(stage),
  makeEditor: (stage, start, onChange) => new NgEditor(stage, readPosition(start).rows, onChange),
  playersOf: (position) => Number(position.slice(position.lastIndexOf(' '))),
  moverOf: (position) => ownerOf(position.split(' ')[1]),
  seat: (seat, players) => ({name: words.ngSeat(seat, players), ...lookOf(seat, players)}),
  phrase: (move) => words.column(Number(move)),
  // The column that was played, though another may lead to the same cell.
  moveOf: (turn) => turn.input ?? `${parseInt(turn.path[0])}`,
  linesOf: (view) => view.turns.length,
  turnsFor: ({turns}, move) => turns.filter((turn) => turn.move === move),
};
