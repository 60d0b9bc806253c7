// A line of the engine's, each move of which can be clicked to play the line up to there.

import {button, html} from '../dom.js';

/**
 * @param {import('../app.js').App} app
 * @param {import('../model/game.js').Place} from
 * @param {string[]} moves
 * @param {string} key tells this line's buttons from another's
 */
export function lineOf(app, {start, path}, moves, key) {
  const links = moves.map((move, i) =>
    button(move, () => app.explore({start, path: [...path, ...moves.slice(0, i + 1)]}), {
      class: i % app.players.count === 0 ? 'move' : 'move reply',
      'data-key': `${key} ${i}`,
    }),
  );
  return html('span', {class: 'line'}, ...links);
}
