// The engine's scores, for people.

import {words} from './words.js';

/** @typedef {import('./engine/searcher.js').Line} Line */

/**
 * The share of the point that the mover may expect, by the formula of docs/players/command-line.md.
 * @param {Line} line
 * @param {number} players
 */
export function chanceOf(line, players) {
  if (line.mate !== null) return line.mate > 0 ? 1 : 0;
  return 1 / (1 + Math.max(players - 1, 1) * Math.exp(-line.cp / 250));
}

/** @param {number} chance short of certainty, which is kept for what is proved */
export function percent(chance) {
  return `${Math.min(Math.max(Math.round(100 * chance), 1), 99)}%`;
}

/**
 * @param {Line} line
 * @param {number} players
 * @returns {{long: string, short: string}}
 */
export function scoreText(line, players) {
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
  const chance = percent(chanceOf(line, players));
  return {long: chance, short: chance};
}

/** @typedef {'best' | 'fair' | 'poor' | 'bad'} Tone */

/**
 * @param {number} lost how much of his chance a move costs its player
 * @returns {Tone}
 */
export function toneOf(lost) {
  if (lost < 0.02) return 'best';
  if (lost < 0.1) return 'fair';
  return lost < 0.2 ? 'poor' : 'bad';
}

/**
 * A slower win, or a quicker loss, is not the best either, nor is a loss that may be quicker.
 * @param {Line} best
 * @param {Line} line
 * @param {number} players
 * @returns {Tone}
 */
export function toneBeside(best, line, players) {
  const grade = toneOf(chanceOf(best, players) - chanceOf(line, players));
  const mayLoseSooner = line !== best && line.isBound && (line.mate ?? 0) < 0;
  return grade === 'best' && (line.mate !== best.mate || mayLoseSooner) ? 'fair' : grade;
}
