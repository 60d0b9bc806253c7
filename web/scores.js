// The engine's scores, for people.

import {words} from './words.js';

/** @typedef {import('./engine/searcher.js').Line} Line */

/** @param {number} chance shown as 1% to 99%, since 0% and 100% mean a forced result */
export function percent(chance) {
  return `${Math.min(Math.max(Math.round(100 * chance), 1), 99)}%`;
}

/**
 * @param {Line} line
 * @returns {{long: string, short: string}}
 */
export function scoreText(line) {
  if (line.mate !== null) {
    const moves = Math.abs(line.mate);
    if (line.isBound) {
      return line.mate > 0
        ? {long: words.winInAtMost(moves), short: `+≤${moves}`}
        : {long: words.lossInAtMost(moves), short: `−≤${moves}`};
    }
    if (line.mate > 0) return {long: words.winIn(moves), short: `+${moves}`};
    return {long: moves > 0 ? words.lossIn(moves) : words.losesAtOnce, short: `−${moves}`};
  }
  if (line.proved) return {long: words.draw, short: '='};
  const chance = percent(line.chance);
  return {long: chance, short: chance};
}
