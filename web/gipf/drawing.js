// The shapes of GIPF. formats/gipf/diagram.cc draws the same for print.

import {svg} from '../dom.js';
import {translation} from '../stage.js';
import {DOTS, LINES, SPOTS, along, placeOf} from './geometry.js';
import {colourOf, isGipf} from './position.js';

/** @typedef {import('../stage.js').Point} Point */

export const BOUNDS = {x: -430, y: -475, width: 860, height: 950};
const CENTRE = placeOf('e5');

/**
 * @param {Point} point
 * @param {string} cssClass
 * @param {import('../dom.js').Child[]} children
 */
export function at(point, cssClass, ...children) {
  const group = svg('g', {class: cssClass}, ...children);
  group.style.transform = translation(point);
  return group;
}

/** @param {Point[]} points */
export function pathThrough(points) {
  return `M${points.map(({x, y}) => `${x} ${y}`).join('L')}`;
}

export function emptyBoard() {
  const corners = ['e9', 'i5', 'i1', 'e1', 'a1', 'a5'].map(placeOf);
  /** @type {(cssClass: string, radius: number) => SVGElement} */
  const hexagon = (cssClass, radius) =>
    svg('path', {
      class: cssClass,
      d: `${pathThrough(corners.map((c) => along(CENTRE, c, radius / 4)))}z`,
    });
  const lines = LINES.filter(([from, to]) => from.name < to.name).map(pathThrough);
  const dots = DOTS.flatMap((dot) => [
    svg('circle', {class: 'dot', cx: dot.x, cy: dot.y, r: 9, 'data-place': dot.name}),
    svg('text', {class: 'coordinate', ...along(CENTRE, dot, 1.135)}, dot.name),
  ]);
  const spots = SPOTS.map((spot) => {
    const disc = svg('circle', {r: 20, 'data-place': spot.name});
    return at(spot, 'spot', disc, svg('text', {}, spot.name));
  });
  return [
    hexagon('rim', 4.16),
    hexagon('field', 3),
    svg('path', {class: 'lines', d: lines.join('')}),
    ...dots,
    ...spots,
  ];
}

/**
 * @param {Point} point
 * @param {string} letter
 * @param {string} [label] what stands on it
 */
export function piece(point, letter, label = isGipf(letter) ? 'G' : '') {
  return at(
    point,
    `piece ${colourOf(letter)}`,
    svg('circle', {class: 'shadow', cy: isGipf(letter) ? 9 : 4, r: 37}),
    svg('circle', {class: 'body', r: 36}),
    isGipf(letter) && svg('circle', {class: 'band', r: 24}),
    label && svg('text', {}, label),
  );
}

/**
 * From a dot to the last place that a push fills.
 * @param {import('../engine/rules.js').Turn} turn
 * @param {string} cssClass
 */
export function arrow(turn, cssClass) {
  const [dot, entry] = turn.path.map(placeOf);
  const length = 100 * (turn.shifted.length + 1);
  const degrees = (Math.atan2(entry.y - dot.y, entry.x - dot.x) * 180) / Math.PI;
  const d = `M0-8H${length - 46}v-14l40 22l-40 22v-14H0a8 8 0 0 1 0-16z`;
  return at(dot, `arrow ${cssClass}`, svg('path', {d, transform: `rotate(${degrees})`}));
}

/** @param {string} place of a piece that is taken */
export function cross(place) {
  const d = 'M-19-19L19 19M19-19L-19 19';
  return at(placeOf(place), 'cross', svg('path', {d}), svg('path', {d}));
}

/**
 * @param {string} place
 * @param {string} cssClass
 */
export function ring(place, cssClass) {
  const {x, y, isDot} = placeOf(place);
  return svg('circle', {class: `ring ${cssClass}`, cx: x, cy: y, r: isDot ? 22 : 43});
}
