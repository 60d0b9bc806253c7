// The mistakes of a game for two, as far as its steps have been analysed.

import {button, html} from '../dom.js';
import {toneOf} from '../scores.js';
import {words} from '../words.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../game.js').Step} Step */

// As in `vierer review`, a win that takes so many moves more is not missed.
const LEEWAY = 2;
const MILLISECONDS_FOR_A_PROOF = 500;

/**
 * How much of his chance the move to this step has cost its player.
 * @param {App} app
 * @param {Step} step
 */
function lossOf(app, {chance, parent, move}) {
  if (chance === undefined || parent?.chance === undefined) return 0;
  if (parent.best?.moves[0] === move) return 0;
  return (app.moverAt(parent) === 0 ? 1 : -1) * (parent.chance - chance);
}

/**
 * @param {App} app
 * @param {Step} step
 */
export function markOf(app, step) {
  return {best: '', fair: '', poor: '?', bad: '??'}[toneOf(lossOf(app, step))];
}

/**
 * Asks the solver wherever the analysis has seen a win before a move, and none after it.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function findMissedWins(app, signal) {
  const job = () => ({signal, stop: AbortSignal.timeout(MILLISECONDS_FOR_A_PROOF)});
  for (const step of app.game.now.end().path()) {
    const {parent} = step;
    const mate = parent?.best?.mate ?? 0;
    if (!parent || mate <= 0 || step.missed !== undefined || lossOf(app, step) <= 0) continue;
    const {result, moves, keys} = await app.searcher.solve(parent, mate, job());
    const claim = {attacker: app.moverAt(parent), moves: moves - 1 + LEEWAY};
    // Without a best line the game is over, and this move has lost some of a sure point.
    const isGone =
      result === 'win' &&
      keys.length > 0 &&
      (!step.best || (await app.searcher.defend(step, claim, job())).result === 'refuted');
    step.missed = isGone ? {moves, key: keys[0].move} : null;
  }
}

/**
 * A click goes to the position before the mistake, to try again.
 * @param {App} app
 */
export function listMistakes(app) {
  const rows = app.game.now
    .end()
    .path()
    .flatMap((step) => {
      const {parent, missed} = step;
      if (!parent?.best || !(missed || markOf(app, step))) return [];
      const round = Math.floor((app.ui.moverOf(app.game.start) + parent.ply) / 2) + 1;
      const cells = [
        `${round}${app.moverAt(parent) === 0 ? '.' : '…'} ${step.move}${markOf(app, step)}`,
        missed ? `${missed.key}: ${words.winIn(missed.moves)}` : words.better(parent.best.moves[0]),
        `−${Math.round(100 * Math.max(lossOf(app, step), 0))}%`,
      ];
      const label = cells.map((cell) => html('span', {}, cell));
      return [button(label, () => app.goTo(parent), {'data-key': step.ply})];
    });
  if (rows.length === 0) return [];
  return [html('h2', {}, words.mistakes), html('div', {class: 'table mistakes'}, ...rows)];
}
