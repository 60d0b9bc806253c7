// Lets a person make a GIPF turn, by narrowing down the ones that the engine has listed.

import {setPrompt} from '../prompt.js';
import {askPush} from './push.js';
import {askRemoval} from './removal.js';

/**
 * @param {import('./board.js').GipfBoard} board
 * @param {import('../engine/rules.js').View} view
 * @param {AbortSignal} signal
 * @returns {Promise<import('../engine/rules.js').Turn>}
 */
export async function askTurn(board, view, signal) {
  for (;;) {
    let turns = await askRemoval(board, view.turns, 'taken_before', signal);
    await board.take(turns[0].taken_before, signal);
    if (turns[0].path.length > 0) {
      turns = await askPush(board, turns, turns.length < view.turns.length, signal);
    }
    if (turns.length > 1) {
      await board.push(turns[0], signal);
      turns = await askRemoval(board, turns, 'taken_after', signal);
    }
    setPrompt('');
    if (turns.length > 0) return turns[0];
    board.draw(view.board, view.last);
  }
}
