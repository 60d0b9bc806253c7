// The rules of Connect Four and 4Gewinnt-NG, with pictures of small boards.

import {words} from '../words.js';
import {centreOf, centreOfPlace, dotted, miniature, ring} from './drawing.js';

/**
 * @param {string} board its rows from the top, with "/" between them
 * @param {SVGElement[]} marks
 */
function picture(board, ...marks) {
  return miniature(
    board.split('/').map((cells) => [...cells]),
    ...marks,
  );
}

/** @param {string} places that the first player's stone comes by */
function fall(places) {
  const points = places.split(' ').map(centreOfPlace);
  return dotted([{x: points[0].x, y: 0}, ...points], 'colour-0');
}

/** @returns {import('../parts/rules.js').Lesson[]} */
export function lessons() {
  const {goal, arrows, voids, blocks, players} = words.ngLessons;
  const line = [0, 1, 2, 3].map((i) => ring(centreOf(1 + i, 3 - i), 'winning'));
  return [
    {words: goal, picture: picture('....a../...ab../..aba../.abbba.', ...line)},
    {words: arrows, picture: picture('.>...<./......./..a....', fall('2,1 3,1 3,3'))},
    {words: voids, picture: picture('......./.._._../..a.b..', fall('3,1 3,3'))},
    {words: blocks, picture: picture('...a.../..###../.......', fall('4,1'))},
    {words: players},
  ];
}
