// Lets the second engine search, and reads what it says.

import {partsOf} from '../model/goal.js';
import {TOP_LEVEL} from '../model/seats.js';
import {PAGE_OPTIONS, errorIn, positionLine} from './rules.js';

/** @typedef {import('../model/game.js').Place} Place */

/** @typedef {{attacker: number, moves: number, isCapture: boolean}} Claim */

/** @typedef {'best' | 'fair' | 'mistake' | 'blunder'} Grade */

/**
 * @typedef {object} Line
 * @property {number} chance the mover's
 * @property {Grade} grade
 * @property {number | null} mate
 * @property {boolean} isBound whether the game may end sooner than `mate` says
 * @property {boolean} proved
 * @property {number} depth
 * @property {number} nodes
 * @property {string[]} moves
 */

/**
 * The objects of `go solve`, `go defend`, `go review` and `go rate`, as docs/programmers/protocol.md
 * has them.
 * @typedef {'win' | 'loss' | 'draw' | 'holds' | 'captures' | 'none' | 'unknown' | 'over'} Result
 * @typedef {{move: string, result: Result, moves: number, score?: number}} Value
 * @typedef {{result: Result, complete: boolean, moves: number, keys: {move: string}[],
 *     keys_omitted?: number, line: string[], nodes: number, seconds: number, answer?: string,
 *     cooked?: boolean, best?: {move: string, chance: number, line: string[]}, each?: Value[],
 *     checks?: (Value & {defence: {move: string} | null})[]}} Solution
 * @typedef {{question: 'win' | 'loss' | 'keys', moves: number, decided: number,
 *     first_moves: number, nodes: number, seconds: number}} Progress
 * @typedef {{move: string, moves: number, answer: string | null}} Defence
 * @typedef {{result: 'refuted', move: string} |
 *     {result: 'lost', defences: Defence[], defences_omitted?: number} |
 *     {result: 'unknown'}} Defences
 * @typedef {{ply: number, chance: number, best_chance: number, loss: number, grade: Grade,
 *     mark: string, line: string[], missed_win: {moves: number, key: string} | null}} Review
 * @typedef {{seats: {player: string, share: number, error: number}[], draws: number, games: number,
 *     favourite: string | null, proved: {winner: string | null, moves: number | null} | null,
 *     warnings: string[]}} Fairness
 */

/**
 * @typedef {object} Job
 * @property {AbortSignal} [signal]
 * @property {AbortSignal} [stop] ends the search early, with what it has
 * @property {number} [level]
 * @property {number} [elo] in place of the level
 * @property {number} [lines]
 * @property {string[]} [among] the only moves to try, unless it is empty
 * @property {(lines: Line[]) => void} [onLines]
 * @property {(progress: Progress) => void} [onProgress]
 */

/** @param {string} text an `info depth` line */
function readInfo(text) {
  const [head, moves] = text.split(' pv ');
  const tokens = head.split(' ');
  const number = (/** @type {string} */ name) =>
    tokens.includes(name) ? Number(tokens[tokens.indexOf(name) + 1]) : null;
  /** @type {Line} */
  const line = {
    chance: number('chance') ?? 0,
    grade: /** @type {Grade} */ (tokens[tokens.indexOf('grade') + 1]),
    mate: number('mate'),
    isBound: tokens.includes('lowerbound') || tokens.includes('upperbound'),
    proved: tokens.includes('proved'),
    depth: number('depth') ?? 0,
    nodes: number('nodes') ?? 0,
    moves: moves.split(' '),
  };
  return {rank: number('multipv') ?? 1, line};
}

export class Searcher {
  #link;
  /** @type {string[]} The options that take all that the server allows. */
  #resourceOptions = [];

  /** @param {import('./link.js').Link} link */
  constructor(link) {
    this.#link = link;
    link.onClose = () => (this.#resourceOptions = []);
  }

  /**
   * The best lines, the move to play first.
   * @param {Place} place
   * @param {number} milliseconds which may be Infinity
   * @param {Job} job
   */
  async think(place, milliseconds, job) {
    const limit = milliseconds === Infinity ? 'infinite' : `movetime ${milliseconds}`;
    const among = job.among?.length ? ` searchmoves ${job.among.join(' ')}` : '';
    return (await this.#go(place, limit + among, job)).lines;
  }

  /**
   * @param {Place} place
   * @param {import('../model/goal.js').Goal | undefined} goal
   * @param {Job & {each?: boolean, check?: string}} job
   * @returns {Promise<Solution>}
   */
  async solve(place, goal, job) {
    const {aim, moves} = partsOf(goal);
    // These share their time between searches. For a proof, a person may wait as long as he likes.
    const seconds = aim === 'best' || aim === 'only' || (job.each && !moves) ? 30 : 86400;
    const words = [
      goal ? `goal ${goal}` : 'solve',
      job.each && 'each',
      job.check && `check ${job.check}`,
      `movetime ${1000 * seconds}`,
    ];
    return (await this.#go(place, words.filter(Boolean).join(' '), job)).result;
  }

  /**
   * @param {Place} place where another than the attacker is to move
   * @param {Claim} claim
   * @param {Job} job
   * @returns {Promise<Defences>}
   */
  async defend(place, {attacker, moves, isCapture}, job) {
    const claim = `p${attacker + 1} ${moves}${isCapture ? ' capture' : ''}`;
    return (await this.#go(place, `defend ${claim}`, job)).result;
  }

  /**
   * @param {Place} place
   * @param {Job} job
   * @returns {Promise<Fairness>}
   */
  async rate(place, job) {
    return (await this.#go(place, 'rate', job)).result;
  }

  /**
   * Reviews the last move. Nothing if the job is stopped.
   * @param {Place} place
   * @param {number} milliseconds
   * @param {Job} job
   * @returns {Promise<Review | null>}
   */
  async review(place, milliseconds, job) {
    const {result} = await this.#go(
      place,
      `review ${place.path.length} movetime ${milliseconds}`,
      job,
    );
    return 'ply' in result ? result : null;
  }

  /**
   * @param {Place} place
   * @param {string} limits
   * @param {Job} job
   */
  async #go(place, limits, job) {
    const position = positionLine(place.start, place.path);
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    const options = [`Skill Level value ${job.level ?? TOP_LEVEL}`, `Seed value ${seed}`];
    if (job.elo) options.push(`UCI_Elo value ${job.elo}`);
    options.push(
      `UCI_LimitStrength value ${Boolean(job.elo)}`,
      `MultiPV value ${job.lines ?? 1}`,
      'Details value true',
      ...(await this.#askResourceOptions()),
    );
    /** @type {{lines: Line[], result: any, errorText?: string}} */
    const answer = {lines: [], result: {result: 'unknown'}};
    const onLine = (/** @type {string} */ text) => {
      const [, topic, json] =
        /^info string (solve|defend|review|rate|progress) (.*)/s.exec(text) ?? [];
      if (topic === 'progress') {
        job.onProgress?.(JSON.parse(json));
      } else if (topic) {
        answer.result = JSON.parse(json);
      } else if (text.startsWith('info depth')) {
        const {rank, line} = readInfo(text);
        answer.lines[rank - 1] = line;
        job.onLines?.(answer.lines);
      }
      answer.errorText ??= errorIn(text);
    };
    const lines = options.map((option) => `setoption name ${option}`);
    lines.push(...PAGE_OPTIONS, position, `go ${limits}`);
    await this.#link.send(1, {...job, lines, last: 'bestmove', onLine});
    if (answer.errorText) throw new Error(answer.errorText);
    return answer;
  }

  async #askResourceOptions() {
    if (this.#resourceOptions.length > 0) return this.#resourceOptions;
    /** @type {string[]} */
    const options = [];
    const onLine = (/** @type {string} */ line) => {
      const [, name, most] = /^option name (Threads|Hash) .* max (\d+)/.exec(line) ?? [];
      if (name) options.push(`${name} value ${most}`);
    };
    await this.#link.send(1, {lines: ['ugi'], last: 'ugiok', onLine});
    return (this.#resourceOptions = options);
  }
}
