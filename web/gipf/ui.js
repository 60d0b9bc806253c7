// The GameUi of GIPF.

import {svg} from '../dom.js';
import {words} from '../words.js';
import {GipfBoard} from './board.js';
import {emptyBoard, piece} from './drawing.js';
import {GipfEditor} from './editor.js';
import {placeOf} from './geometry.js';
import {lessons} from './lessons.js';
import {positionOf} from './position.js';
import {tally} from './removal.js';

/** @type {import('../game_ui.js').GameUi} */
export const gipf = {
  name: 'GIPF',
  makeBoard: (stage) => new GipfBoard(stage),
  makeEditor: (stage) => new GipfEditor(stage),
  thumbnail(board) {
    const pieces = [...positionOf(board).pieces].map(([place, letter]) =>
      piece(placeOf(place), letter),
    );
    const attributes = {class: 'thumbnail', viewBox: '-420 -420 840 840', 'aria-hidden': 'true'};
    return svg('svg', attributes, ...emptyBoard().slice(0, 3), ...pieces);
  },
  lessons,
  seat: (seat) => ({
    name: [words.white, words.black][seat],
    cssClass: ['white', 'black'][seat],
    letter: '',
  }),
  phrase: (move) => move,
  phraseLine: (moves) => moves.slice(0, 3).join(', '),
  mainLine: words.mainLine,
  noteOn({taken_before: before, taken_after: after, piece: entered}, mover) {
    const taken = [...before, ...after];
    return taken.length > 0 ? words.tookRow(mover, ...tally(taken, entered.toLowerCase())) : '';
  },
  moveOf: (turn) => turn.move,
  linesOf: () => 4,
};
