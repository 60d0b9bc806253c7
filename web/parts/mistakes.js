// The mistakes and missed wins among the moves that have been reviewed.

import {button, html} from '../dom.js';
import {words} from '../words.js';

/**
 * A click goes to the position before the mistake, to try again.
 * @param {import('../app.js').App} app
 */
export function listMistakes(app) {
  const steps = app.game.now.end().path();
  const rows = steps.flatMap((step) => {
    if (!step.review?.mark && !step.review?.missed_win) return [];
    const {mark, loss, better, missed_win: missed} = step.review;
    const cells = [
      `${app.game.numberOf(step)} ${step.move}${mark}`,
      missed ? `${missed.key}: ${words.winIn(missed.moves)}` : words.better(better ?? ''),
      `−${Math.round(100 * loss)}%`,
    ];
    const label = cells.map((cell) => html('span', {}, cell));
    return [button(label, () => app.goTo(step.parent), {'data-key': step.ply})];
  });
  if (rows.length === 0) return [];
  return [html('h2', {}, words.mistakes), html('div', {class: 'table mistakes'}, ...rows)];
}
