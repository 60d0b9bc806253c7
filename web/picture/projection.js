// Where the points of a GIPF board lie in a picture that may be seen at an angle.

import {placeOf} from '../gipf/geometry.js';

/** @typedef {import('../stage.js').Point} Point */

/** These dots form a rectangle, and so four of them fix the whole board. */
export const HANDLES = ['a5', 'i5', 'i1', 'a1'];
/** As the engine lists them. */
export const CORNERS = ['e9', 'i5', 'i1', 'e1', 'a1', 'a5'];

/**
 * The map from the board's drawing to the picture.
 * @param {Point[]} handles the pixels of HANDLES
 * @returns {(point: Point) => Point}
 */
export function projection([a, b, c, d]) {
  const [first, , opposite] = HANDLES.map(placeOf);
  // The map of a unit square to a quadrilateral (Heckbert, 1989).
  const skew = {x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y};
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  return ({x, y}) => {
    const u = (x - first.x) / (opposite.x - first.x);
    const v = (y - first.y) / (opposite.y - first.y);
    const [ofB, ofD] = [u * (1 + g), v * (1 + h)];
    const [ofA, depth] = [1 - u - v, 1 + g * u + h * v];
    return {
      x: (ofA * a.x + ofB * b.x + ofD * d.x) / depth,
      y: (ofA * a.y + ofB * b.y + ofD * d.y) / depth,
    };
  };
}

/**
 * False if the four are crossed or folded, so that no view of a board has them.
 * @param {Point[]} handles
 */
export function isConvex(handles) {
  return handles.every((a, i) => {
    const [b, c] = [handles[(i + 1) % 4], handles[(i + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  });
}
