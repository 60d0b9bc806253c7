// The rules of GIPF, with pictures of one line of the board.

import {svg} from '../dom.js';
import {words} from '../words.js';
import {at, piece} from './drawing.js';

/**
 * Each text is a line of seven spots, drawn beneath the last. A ">" before it pushes from the left.
 * @param {string[]} lines
 */
function picture(...lines) {
  const rows = lines.map((line, i) => {
    const spots = [...line.slice(1)].map((letter, spot) => {
      const point = {x: 100 * (spot + 1), y: 0};
      return letter === '.'
        ? svg('circle', {class: 'dot', cx: point.x, r: 5})
        : piece(point, letter);
    });
    return at(
      {x: 0, y: 170 * i},
      '',
      svg('rect', {class: 'rim', x: -50, y: -50, width: 900, height: 100, rx: 50}),
      svg('path', {class: 'lines', d: 'M0 0H800'}),
      ...[0, 800].map((cx) => svg('circle', {class: 'dot', cx, r: 10})),
      ...spots,
      line[0] === '>' && piece({x: 0, y: 0}, 'w'),
      line[0] === '>' &&
        svg('g', {class: 'arrow'}, svg('path', {d: 'M-8-8H30v-14l40 22l-40 22v-14H-8z'})),
      i > 0 && svg('path', {class: 'then', d: 'M378-95l22 22l22-22'}),
    );
  });
  const viewBox = `-55 -55 910 ${170 * lines.length - 60}`;
  return svg('svg', {viewBox, 'aria-hidden': 'true'}, ...rows);
}

/** @returns {import('../parts/rules.js').Lesson[]} */
export function lessons() {
  const {goal, push, rows, gipfs, variants} = words.gipfLessons;
  return [
    {words: goal},
    {words: push, picture: picture('>bw..b..', ' wbw.b..')},
    {words: rows, picture: picture(' wwwwb.b', ' ......b')},
    {words: gipfs, picture: picture(' wwWwB..', ' ..W....')},
    {words: variants},
  ];
}
