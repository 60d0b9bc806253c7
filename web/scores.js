// The engine's scores, for people.

import {words} from './words.js';

/** @typedef {import('./engine/searcher.js').Line} Line */

/**
 * The mover's share and the others', in whole percent that add up to 100. Only a proved win or
 * loss is certain.
 * @param {Pick<Line, 'chance' | 'mate'>} line
 */
export function sharesOf({chance, mate}) {
  const rounded = Math.round(100 * chance);
  const share = mate === null ? Math.min(Math.max(rounded, 1), 99) : rounded;
  return [share, 100 - share];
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
  const chance = `${sharesOf(line)[0]}%`;
  return {long: chance, short: chance};
}
