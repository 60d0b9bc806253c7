// Lets a person make a GIPF turn, by narrowing down the ones that the engine has listed.

import {setPrompt} from '../prompt.js';
import {words} from '../words.js';
import {askPush} from './push.js';
import {askRemoval, hasChoice, tally} from './removal.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */

/**
 * @param {import('./board.js').GipfBoard} board
 * @param {import('../game_ui.js').Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<Turn>}
 */
export async function askTurn(board, {view, name, onStep}, signal) {
  const begin = (/** @type {boolean} */ isBegun) => {
    board.isTurnBegun = isBegun;
    setPrompt('');
    onStep();
  };
  for (;;) {
    let {turns} = view;
    // A removal that ends the game is a whole turn, and no turn is made unasked.
    if (hasChoice(turns, 'taken_before') || turns[0].path.length === 0) {
      turns = await askRemoval(board, turns, 'taken_before', signal);
      begin(true);
    }
    const [{taken_before: taken, path}] = turns;
    if (path.length === 0) return turns[0];
    await board.advance(turns, 1, signal);
    const text =
      taken.length > 0 && words.rowComesOff(name, ...tally(taken, board.scene.position.mover));
    turns = await askPush(board, turns, text || words.howToPush, signal);
    if (turns.length > 1) {
      begin(true);
      await board.advance(turns, 2, signal);
      turns = await askRemoval(board, turns, 'taken_after', signal);
    }
    if (turns.length > 0) return turns[0];
    board.update({turns: view.turns, stages: 0});
    begin(false);
  }
}
