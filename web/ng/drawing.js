// The shapes of 4Gewinnt-NG. formats/ng/diagram.cc draws the same for print.
// A cell is 100 wide. All cells of one CSS class are one path, which keeps a large board quick.

import {svg} from '../dom.js';
import {translation} from '../stage.js';
import {cellOf, styleOf, ownerOf} from './position.js';

/** @typedef {import('../stage.js').Point} Point */

export const EDGE = 14;

/** Each starts at its cell's centre. A line of no length is drawn as a disc. */
const SHAPES = new Map([
  ['.', {hole: 'h0'}],
  ['<', {hole: 'h0', turn: 'm22 0h-44m18-18l-18 18 18 18'}],
  ['>', {hole: 'h0', turn: 'm-22 0h44m-18-18l18 18-18 18'}],
  ['_', {void: 'm-22-50h44v100h-44z', drip: 'm0-30v10m0 15v10m0 15v10'}],
  ['#', {block: 'm-46-46h92v92h-92z', mortar: 'm-44 0h88m-44 0v-44m-20 44v44m40 0v-44'}],
]);

/**
 * @param {number} column from 0
 * @param {number} row
 */
export function centreOf(column, row) {
  return {x: 100 * column + 50, y: 100 * row + 50};
}

/** @param {string} place as in "4,2" */
export function centreOfPlace(place) {
  const {column, row} = cellOf(place);
  return centreOf(column, row);
}

/** @param {Point} point */
export function cellAt({x, y}) {
  return {column: Math.floor(x / 100), row: Math.floor(y / 100)};
}

/** @param {string[][]} rows */
export function frame(rows) {
  const [width, height] = [rows[0].length, rows.length].map((cells) => 100 * cells + 2 * EDGE);
  return svg('rect', {class: 'frame', x: -EDGE, y: -EDGE, width, height, rx: 22});
}

/**
 * @param {string[]} cells
 * @param {number} row
 */
export function rowOf(cells, row) {
  /** @type {Record<string, string>} In the order of painting. */
  const paths = {hole: '', void: '', block: ''};
  cells.forEach((cell, column) => {
    const {x, y} = centreOf(column, row);
    const shapes = SHAPES.get(cell) ?? {[`stones ${styleOf(ownerOf(cell), 2).cssClass}`]: 'h0'};
    for (const [cssClass, d] of Object.entries(shapes))
      paths[cssClass] = `${paths[cssClass] ?? ''}M${x} ${y}${d}`;
  });
  return svg(
    'g',
    {},
    ...Object.entries(paths).map(([cssClass, d]) => d && svg('path', {class: cssClass, d})),
  );
}

/**
 * A small board by itself.
 * @param {string[][]} rows
 * @param {SVGElement[]} marks
 */
export function miniature(rows, ...marks) {
  const outline = frame(rows);
  const viewBox = ['x', 'y', 'width', 'height'].map((name) => outline.getAttribute(name)).join(' ');
  const attributes = {class: 'thumbnail', viewBox, 'aria-hidden': 'true'};
  return svg('svg', attributes, outline, ...rows.map(rowOf), ...marks);
}

/**
 * The arrows that lie under stones.
 * @param {{column: number, row: number, sign: string}[]} arrows
 */
export function coveredArrows(arrows) {
  const shapes = arrows.map(({column, row, sign}) => {
    const {x, y} = centreOf(column, row);
    return `M${x} ${y}${SHAPES.get(sign)?.turn}`;
  });
  return svg('path', {class: 'turn covered', d: shapes.join('')});
}

/** @param {Point[]} points that a stone comes by */
export function dotted(points, cssClass = '') {
  return svg('path', {
    class: `route ${cssClass}`,
    d: `M${points.map(({x, y}) => `${x} ${y}`).join('L')}`,
  });
}

/**
 * What stands on a stone: its letter among many players, and else a ring.
 * @param {Point} point
 * @param {string} letter
 */
export function face({x, y}, letter) {
  if (!letter) return svg('circle', {class: 'groove', cx: x, cy: y, r: 28});
  return svg('text', {class: letter.length > 1 ? 'letter small' : 'letter', x, y}, letter);
}

/**
 * @param {Point} point
 * @param {{cssClass: string, letter: string}} seat
 */
export function stone(point, {cssClass, letter}) {
  const origin = {x: 0, y: 0};
  const element = svg(
    'g',
    {class: `stone ${cssClass}`},
    svg('circle', {r: 41}),
    face(origin, letter),
  );
  element.style.transform = translation(point);
  return element;
}

/**
 * @param {Point} point
 * @param {string} cssClass
 */
export function ring({x, y}, cssClass) {
  return svg('circle', {class: `ring ${cssClass}`, cx: x, cy: y, r: 44});
}

/**
 * From above the board to where the stone stays.
 * @param {import('../engine/rules.js').Turn} turn
 */
export function routeOf(turn) {
  const points = turn.path.map(centreOfPlace);
  return [{x: points[0].x, y: -100}, ...points];
}
