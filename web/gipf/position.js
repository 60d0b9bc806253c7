// A GIPF position as the board and the editor hold it. Nothing here checks the rules.

import {SPOTS} from './geometry.js';

/**
 * @typedef {object} Position
 * @property {Map<string, string>} pieces their letters, by place
 * @property {string} mover "w" or "b"
 * @property {string[]} reserves White's and Black's; "?" until a person has entered it
 * @property {string} rules
 * @property {string} entering
 */

/** @returns {Position} */
export function emptyPosition(rules = 'standard') {
  return {pieces: new Map(), mover: 'w', reserves: ['?', '?'], rules, entering: '-'};
}

/**
 * @param {import('../engine/rules.js').BoardData} board
 * @returns {Position}
 */
export function positionOf({pieces, players, mover, reserves, rules, entering}) {
  const entries = Object.entries(pieces);
  return {
    pieces: new Map(entries.flatMap(([letter, places]) => places.map((place) => [place, letter]))),
    mover: players[mover],
    reserves: reserves.map((count) => `${count ?? '?'}`),
    rules,
    entering: entering.join('') || '-',
  };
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
