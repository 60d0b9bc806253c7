// A 4Gewinnt-NG position as the board and the editor hold it. Nothing here checks the rules.

/**
 * @typedef {object} Position
 * @property {string[][]} rows from the top; a cell is a sign such as "." or "#", or a letter
 * @property {number} mover from 0
 * @property {number} players
 */

export const LONGEST_SIDE = 256;
export const MOST_PLAYERS = 255;
const COLOURS = 7;

/** @param {number} seat */
export function letterOf(seat) {
  return seat < 26 ? String.fromCharCode(97 + seat) : `(${seat + 1})`;
}

/**
 * Whose stone it is, or -1.
 * @param {string} cell
 */
export function ownerOf(cell) {
  if (cell[0] === '(') return parseInt(cell.slice(1)) - 1;
  return cell >= 'a' && cell <= 'z' ? cell.charCodeAt(0) - 97 : -1;
}

/**
 * @param {number} seat
 * @param {number} players
 */
export function styleOf(seat, players) {
  const letter = players > 2 ? letterOf(seat).replace(/[()]/g, '') : '';
  return {cssClass: `colour-${seat % COLOURS}`, letter};
}

/**
 * @param {import('../engine/rules.js').BoardData} board
 * @returns {Position}
 */
export function positionOf({size: [width, height], ground, pieces, mover, players}) {
  const rows = Array.from({length: height}, () => Array(width).fill('.'));
  for (const [sign, places] of Object.entries({...ground, ...pieces})) {
    for (const {column, row} of places.map(cellOf)) rows[row][column] = sign;
  }
  return {rows, mover, players: players.length};
}

/** @param {string} place as in "4,2" */
export function cellOf(place) {
  const [column, row] = place.split(',').map(Number);
  return {column: column - 1, row: row - 1};
}

/** @param {Position} position */
export function writePosition({rows, mover, players}) {
  const board = rows.map((row) => row.join('').replace(/\.+/g, (run) => String(run.length)));
  return `${board.join('/')} ${letterOf(mover)} ${players}`;
}
