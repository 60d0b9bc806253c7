// Asks the first engine what the rules say. It never searches, so it always answers at once.

import {words} from '../words.js';

/** @typedef {import('../model/game.js').Place} Place */
/** @typedef {import('../model/tree.js').Path} Path */
/** @typedef {{place: string, piece: string}} Piece */

/**
 * What a turn does, as `query move` and `query effects` give it.
 * @typedef {object} Turn
 * @property {string} move
 * @property {string} [input]
 * @property {string} piece
 * @property {Piece[]} taken_before
 * @property {string[]} path
 * @property {{from: string, to: string}[]} shifted
 * @property {Piece[]} taken_after
 * @property {string[]} winning_line
 * @property {number[]} reserve the mover's, after each of the turn's three stages
 */

/**
 * A position, as `query board` gives it.
 * @typedef {object} BoardData
 * @property {string} game
 * @property {string[]} players their letters
 * @property {number} mover from 0
 * @property {number[]} size
 * @property {Record<string, string[]>} pieces the places of each letter
 * @property {Record<string, string[]>} ground the places of each sign
 * @property {(number | null)[]} reserves
 * @property {string} rules
 * @property {string[]} entering
 */

/**
 * @typedef {object} View
 * @property {string} start
 * @property {Path} path
 * @property {string} position
 * @property {BoardData} board
 * @property {number} mover from 0
 * @property {boolean} over
 * @property {number | null} winner
 * @property {string} reason why it is over, in the page's language
 * @property {Turn[]} turns every legal turn, once for each way to enter it
 * @property {Turn | null} last
 */

/** @typedef {import('../model/goal.js').Goal} Goal */

/**
 * An entry of a file, as `query parse` gives it.
 * @typedef {object} Entry
 * @property {string} start
 * @property {string} position
 * @property {string[]} moves
 * @property {string} [title]
 * @property {Goal} [goal]
 * @property {string[]} [seats]
 * @property {string[]} [names]
 * @property {string} [result]
 * @property {string[]} [annotated] the moves with their variations and comments
 * @property {string} [error] in place of all the others
 */

/**
 * A board in a picture, as `query scan` gives it.
 * @typedef {object} Scan
 * @property {string} board
 * @property {number[] | null} reserves
 * @property {string[]} doubtful
 * @property {boolean} sideways
 * @property {number[][]} corners
 */

/**
 * A person's rating, and the Elo scale of the game, as `query rating` gives them.
 * @typedef {{elo: number, games: number}} Rating
 * @typedef {'none' | 'turn' | 'help' | 'resign'} RatingEvent
 * @typedef {{rating: Rating, counts: 'none' | 'loss' | 'all', change: number | null, min: number,
 *     max: number, levels: number[]}} Standing
 */

export const PAGE_OPTIONS = [
  'setoption name Notation value contest',
  `setoption name Language value ${words.code}`,
];

/**
 * @param {string} start
 * @param {Path} moves
 */
export function positionLine(start, moves) {
  return `position fen ${start} moves ${moves.join(' ')}`;
}

/**
 * The cause, if the line is an error message.
 * @param {string} line
 */
export function errorIn(line) {
  return /^(?:info string error: (?:"\w+": )?|response error )(.*)/s.exec(line)?.[1];
}

/**
 * The turn for a move that the engine has named.
 * @param {View} view
 * @param {string} move
 */
export function turnOf(view, move) {
  const turn = view.turns.find((each) => each.move === move);
  if (!turn) throw new Error(`"${move}" is no move here`);
  return turn;
}

/** @param {string} player as in "p2" or "p2win" */
function seatOf(player) {
  return parseInt(player.slice(1)) - 1;
}

/**
 * @param {string} response
 * @returns {BoardData}
 */
function boardIn(response) {
  const board = JSON.parse(response);
  return {...board, mover: seatOf(board.mover)};
}

const PIXELS_A_LINE = 500_000;

export class Rules {
  #link;
  /** @type {Promise<unknown>} The engine takes one picture at a time. */
  #scanning = Promise.resolve();

  /** @param {Pick<import('./link.js').Link, 'send'>} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * @param {Place} place
   * @param {AbortSignal} [signal]
   * @returns {Promise<View>}
   */
  async view({start, path: moves}, signal) {
    const lines = [positionLine(start, moves)];
    lines.push(...['position', 'board', 'result', 'reason', 'effects'].map((it) => `query ${it}`));
    if (moves.length > 0) {
      lines.push(positionLine(start, moves.slice(0, -1)), `query move ${moves.at(-1)}`);
    }
    const [position, data, result, reason, turns, last] = await this.#ask(lines, signal);
    const board = boardIn(data);
    return {
      start,
      path: moves,
      position,
      board,
      mover: board.mover,
      over: result !== 'none',
      winner: result.endsWith('win') ? seatOf(result) : null,
      reason,
      turns: JSON.parse(turns),
      last: JSON.parse(last ?? 'null'),
    };
  }

  /**
   * What these position strings show, even if that is against the rules.
   * @param {string[]} positions
   * @param {AbortSignal} [signal]
   */
  async boards(positions, signal) {
    if (positions.length === 0) return [];
    const lines = positions.map((position) => `query board ${position}`);
    return (await this.#ask(lines, signal)).map(boardIn);
  }

  /**
   * Without moves, the position may be against the rules.
   * @param {Place} place
   */
  async boardAt({start, path}) {
    if (path.length === 0) return (await this.boards([start]))[0];
    return boardIn((await this.#ask([positionLine(start, path), 'query board']))[0]);
  }

  /**
   * The position string as the engine writes it. Throws if it, or one of the lines of moves from
   * it, is against the rules.
   * @param {string} position
   * @param {Path[]} paths
   * @param {AbortSignal} [signal]
   */
  async check(position, paths, signal) {
    const [start] = await this.#ask([positionLine(position, []), 'query position'], signal);
    for (const path of paths) {
      if (path.length > 0) await this.#ask([positionLine(start, path)], signal);
    }
    return start;
  }

  /** @param {string} name as `--variant` takes it */
  async startOf(name) {
    const lines = [`setoption name UCI_Variant value ${name}`, 'position startpos', 'query start'];
    return (await this.#ask(lines))[0];
  }

  /**
   * @param {Place} place
   * @param {string} move in any notation
   * @returns {Promise<Turn>}
   */
  async describe({start, path}, move) {
    const lines = [positionLine(start, path), `query move ${move}`];
    return JSON.parse((await this.#ask(lines))[0]);
  }

  /**
   * @param {(string | Uint8Array)[]} files as texts, or as bytes in any encoding
   * @returns {Promise<Entry[][]>} the entries of each
   */
  async parse(files) {
    const lines = files.map((file) => {
      const argument = typeof file === 'string' ? file : {base64: toBase64(file)};
      return `query parse ${JSON.stringify(argument)}`;
    });
    return (await this.#ask(lines)).map((answer) => JSON.parse(answer));
  }

  /**
   * @param {ImageData} picture
   * @param {{x: number, y: number}[]} [corners] of the board to read; by default, all are found
   * @returns {Promise<Scan[]>}
   */
  scan({width, height, data}, corners = []) {
    const scanned = this.#scanning.then(async () => {
      await this.#ask([`picture size ${width} ${height}`]);
      for (let first = 0; first < data.length; first += 4 * PIXELS_A_LINE) {
        const rgb = withoutAlpha(data.subarray(first, first + 4 * PIXELS_A_LINE));
        await this.#ask([`picture rgb ${toBase64(rgb)}`]);
      }
      const numbers = corners.flatMap(({x, y}) => [x, y]).map(Math.round);
      return JSON.parse((await this.#ask([['query scan', ...numbers].join(' ')]))[0]);
    });
    this.#scanning = scanned.catch(() => {});
    return scanned;
  }

  /**
   * @param {string} start
   * @param {{title?: string, goal?: Goal, moves?: string, seats?: string[], result?: string}} about
   * @returns {Promise<string>}
   */
  async write(start, about) {
    const lines = [positionLine(start, []), `query file ${JSON.stringify(about)}`];
    return JSON.parse((await this.#ask(lines))[0]);
  }

  /**
   * @param {Place} place
   * @param {{rating?: Rating, person: number | null, event: RatingEvent}} about
   * @returns {Promise<Standing>}
   */
  async rating({start, path}, {person, ...rest}) {
    const argument = JSON.stringify({...rest, person: person === null ? null : `p${person + 1}`});
    return JSON.parse(
      (await this.#ask([positionLine(start, path), `query rating ${argument}`]))[0],
    );
  }

  /**
   * The responses. Throws the first error.
   * @param {string[]} lines
   * @param {AbortSignal} [signal]
   */
  async #ask(lines, signal) {
    /** @type {string[]} */
    const received = [];
    await this.#link.send(0, {
      lines: [...PAGE_OPTIONS, ...lines, 'isready'],
      last: 'readyok',
      onLine: (line) => received.push(line),
      signal,
    });
    const errorText = received.map(errorIn).find(Boolean);
    if (errorText) throw new Error(errorText);
    return received.slice(0, -1).map((line) => line.slice('response '.length));
  }
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let text = '';
  for (let first = 0; first < bytes.length; first += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(first, first + 8192));
  }
  return btoa(text);
}

/** @param {Uint8ClampedArray} rgba */
function withoutAlpha(rgba) {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; from < rgba.length; ++from) {
    if (from % 4 < 3) rgb[to++] = rgba[from];
  }
  return rgb;
}
