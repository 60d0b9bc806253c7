// The GameUi of GIPF.

import {words} from '../words.js';
import {GipfBoard} from './board.js';
import {GipfEditor} from './editor.js';

/** @type {import('../game_ui.js').GameUi} */
export const gipf = {
  name: 'GIPF',
  makeBoard: (stage) => new GipfBoard(stage),
  makeEditor: (stage, _, onChange) => new GipfEditor(stage, onChange),
  seat: (seat) => ({
    name: [words.white, words.black][seat],
    cssClass: ['white', 'black'][seat],
    letter: '',
  }),
  phrase: (move) => move,
  moveOf: (turn) => turn.move,
  linesOf: () => 4,
  turnsFor: ({turns}, move) => turns.filter((turn) => turn.move === move).slice(0, 1),
};
