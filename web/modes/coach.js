// Says what is wrong with a person's move.

import {words} from '../words.js';

const MILLISECONDS_TO_REVIEW = 500;

/**
 * Nothing if the move is good enough.
 * @param {import('../app.js').App} app
 * @param {import('../engine/rules.js').View} view after the move
 * @param {AbortSignal} signal
 */
export async function objectionTo({searcher, players}, view, signal) {
  const before = {start: view.start, path: view.path.slice(0, -1)};
  const {phrase} = players.ui;
  // These two matter to a beginner even where they change no chance, as in a game that is lost.
  const [missed] = (await searcher.solve(before, 1, {signal})).keys;
  if (missed) return words.missedWin(phrase(missed.move));
  if (players.count === 1) return '';
  const [threat] = (await searcher.solve(view, 1, {signal})).keys;
  if (threat) {
    const found = await searcher.defend(
      before,
      {attacker: view.mover, moves: 1, isCapture: false},
      {signal},
    );
    const {name} = players.at(view.mover);
    if (found.result === 'refuted') return words.allowsWin(name, phrase(threat.move));
  }
  if (players.count > 2) return '';
  const review = await searcher.review(view, MILLISECONDS_TO_REVIEW, {signal});
  if (review?.grade !== 'blunder') return '';
  return words.badMove(Math.round(100 * review.best_chance), Math.round(100 * review.chance));
}
