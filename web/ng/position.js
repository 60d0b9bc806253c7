// 4Gewinnt-NG's position string, taken apart and put together. Nothing here checks the rules.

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
export function lookOf(seat, players) {
  const letter = players > 2 ? letterOf(seat).replace(/[()]/g, '') : '';
  return {cssClass: `colour-${seat % COLOURS}`, letter};
}

/**
 * @param {string} text
 * @returns {Position}
 */
export function readPosition(text) {
  const [board, mover = '', players] = text.split(' ');
  const rows = board.split('/', LONGEST_SIDE + 1).map((row) => {
    const tokens = row.match(/\(\d+\)|\d{1,3}|[a-z_<>#]/g) ?? [];
    return tokens.flatMap((token) =>
      token >= '0' && token < ':' ? [...'.'.repeat(+token)] : token,
    );
  });
  /** @type {(count: number, most: number) => boolean} */
  const fits = (count, most) => count >= 1 && count <= most;
  const isBoard =
    rows.every((row) => row.length === rows[0].length) &&
    [rows.length, rows[0].length].every((side) => fits(side, LONGEST_SIDE)) &&
    fits(Number(players), MOST_PLAYERS) &&
    fits(ownerOf(mover) + 1, Number(players));
  if (!isBoard) throw new Error(`"${text.slice(0, 80)}" is no 4Gewinnt-NG board`);
  return {rows, mover: ownerOf(mover), players: Number(players)};
}

/** @param {Position} position */
export function writePosition({rows, mover, players}) {
  const board = rows.map((row) => row.join('').replace(/\.+/g, (run) => String(run.length)));
  return `${board.join('/')} ${letterOf(mover)} ${players}`;
}
