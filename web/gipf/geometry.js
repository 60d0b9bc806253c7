// Where the GIPF board's points are drawn. Neighbours are 100 apart, and e5 is at the origin.

import {distance} from '../stage.js';

/** @typedef {import('../stage.js').Point} Point */
/** @typedef {Point & {name: string, column: number, isDot: boolean}} Place */

/** @type {Place[]} Column by column, each from the bottom. */
const PLACES = [...'abcdefghi'].flatMap((letter, column) => {
  const height = 9 - Math.abs(column - 4);
  return Array.from({length: height}, (_, i) => ({
    name: `${letter}${i + 1}`,
    column,
    isDot: column % 8 === 0 || i === 0 || i === height - 1,
    x: 86.6 * (column - 4),
    y: 50 * (height - 1) - 100 * i,
  }));
});

export const DOTS = PLACES.filter((place) => place.isDot);
export const SPOTS = PLACES.filter((place) => !place.isDot);

const BY_NAME = new Map(PLACES.map((place) => [place.name, place]));

/** @param {string} name */
export function placeOf(name) {
  return /** @type {Place} */ (BY_NAME.get(name));
}

/** @param {Point} point */
export function placeNear(point) {
  return PLACES.find((place) => distance(place, point) < 50);
}

/**
 * The point that lies so many times as far from `from` as `to` does.
 * @param {Point} from
 * @param {Point} to
 * @param {number} times
 */
export function along(from, to, times) {
  return {x: from.x + times * (to.x - from.x), y: from.y + times * (to.y - from.y)};
}

/**
 * The dot at the far end of the line from a dot over its neighbour.
 * @param {Place} dot
 * @param {Place} spot
 */
export function farDot(dot, spot) {
  let place = spot;
  for (let steps = 2; !place.isDot; ++steps) place = placeNear(along(dot, spot, steps)) ?? dot;
  return place;
}

/** From each dot across the board. Every line comes once from either end. */
export const LINES = DOTS.flatMap((dot) =>
  SPOTS.filter((spot) => distance(dot, spot) < 101).map((spot) => [dot, farDot(dot, spot)]),
);
