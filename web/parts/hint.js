// Offers a hint for the position that is shown, or for the rest of a turn that is half made.

import {setNote, withProgress} from '../prompt.js';
import {words} from '../words.js';

/**
 * @param {import('../app.js').App} app
 * @param {AbortSignal} signal
 * @param {(among: string[], stop: AbortSignal) => Promise<string[]>} find
 *     the line of the best of these moves, or of all if there are none
 */
export function offerHint(app, signal, find) {
  let isSearching = false;
  const hint = async () => {
    const among = app.board.movesLeft();
    const [move, ...rest] = await withProgress((stop) => find(among, stop), signal);
    const name = move && app.board.propose(move);
    if (!name) return;
    const {phrase, phraseLine} = app.players.ui;
    setNote(words.hintIs(phrase(name), rest.length > 0 ? phraseLine(rest) : ''));
  };
  app.hint = async () => {
    if (isSearching) return;
    isSearching = true;
    await app.guard(hint, signal);
    isSearching = false;
  };
  app.notify();
}
