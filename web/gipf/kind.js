// GIPF, for the rest of the page.

import {words} from '../words.js';
import {GipfBoard} from './board.js';
import {GipfEditor} from './editor.js';

/** @type {import('../kinds.js').Kind} */
export const gipf = {
  name: 'GIPF',
  makeBoard: (stage) => new GipfBoard(stage),
  makeEditor: (stage, _, onChange) => new GipfEditor(stage, onChange),
  playersOf: () => 2,
  moverOf: (position) => (position.split(' ')[1] === 'w' ? 0 : 1),
  seat: (seat) => ({
    name: [words.white, words.black][seat],
    look: ['white', 'black'][seat],
    letter: '',
  }),
  phrase: (move) => move,
  moveOf: (turn) => turn.move,
  linesOf: () => 4,
  turnsFor: ({turns}, move) => turns.filter((turn) => turn.move === move).slice(0, 1),
};
