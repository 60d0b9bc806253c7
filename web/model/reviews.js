// What the analysis has found out about each position. It is no part of a game, so Undo keeps it.

/**
 * @typedef {object} Findings
 * @property {Map<string, Findings>} after by the next move
 * @property {import('../engine/searcher.js').Review} [review] of the move that led here
 * @property {boolean} [isProvedSound] true if that move is proved to be as good as any
 * @property {number} [chance] the first player's
 */

/** @type {Findings} Its next "moves" are the starts of games. */
const all = {after: new Map()};

/**
 * For the start, and for the position after each move.
 * @param {import('./game.js').Place} place
 */
export function findingsOn({start, path}) {
  let findings = all;
  return [start, ...path].map((move) => {
    /** @type {Findings} */
    const next = findings.after.get(move) ?? {after: new Map()};
    findings.after.set(move, next);
    return (findings = next);
  });
}

/**
 * The review of the move that led here, if it finds fault with it. A proof outranks a review.
 * @param {Findings} findings
 */
export function faultIn({review, isProvedSound}) {
  return !isProvedSound && (review?.mark || review?.missed_win) ? review : undefined;
}
