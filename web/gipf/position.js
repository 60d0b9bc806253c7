// GIPF's position string, taken apart and put together. Nothing here checks the rules.

import {SPOTS} from './geometry.js';

/**
 * @typedef {object} Position
 * @property {Map<string, string>} pieces their letters, by place
 * @property {string} mover "w" or "b"
 * @property {string[]} reserves White's and Black's; "?" until a person has said
 * @property {string} rules
 * @property {string} entering
 */

/**
 * @param {string} text
 * @returns {Position}
 */
export function readPosition(text) {
  const [columns, mover, white, black, rules, entering = '-'] = text.split(' ');
  const signs = columns.replaceAll('/', '').replace(/\d/g, (count) => '.'.repeat(Number(count)));
  if (!/^[wbWB.]{37}$/.test(signs) || !rules) throw new Error(`"${text}" is no GIPF board`);
  const pieces = new Map(SPOTS.map((spot, i) => [spot.name, signs[i]]));
  for (const [place, sign] of pieces) if (sign === '.') pieces.delete(place);
  return {pieces, mover, reserves: [white, black], rules, entering};
}

/** @param {Position} position */
export function writePosition({pieces, mover, reserves, rules, entering}) {
  const signs = SPOTS.map((spot, i) => {
    const slash = i > 0 && SPOTS[i - 1].column !== spot.column ? '/' : '';
    return slash + (pieces.get(spot.name) ?? '.');
  });
  const columns = signs.join('').replace(/\.+/g, (run) => String(run.length));
  return [columns, mover, ...reserves, rules, ...(rules === 'tournament' ? [entering] : [])].join(
    ' ',
  );
}

/** @param {string} letter */
export function isGipf(letter) {
  return letter === 'W' || letter === 'B';
}

/** @param {string} letter */
export function colourOf(letter) {
  return letter.toLowerCase() === 'w' ? 'white' : 'black';
}
