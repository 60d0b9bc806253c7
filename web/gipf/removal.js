// Lets a person pick on the board which row goes, and which GIPF pieces go with it.

import {button} from '../dom.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS} from '../stage.js';
import {until} from '../waiting.js';
import {words} from '../words.js';
import {placeNear} from './geometry.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */
/** @typedef {{places: string[], turns: Turn[]}} Removal */

/**
 * The smallest first.
 * @param {Turn[]} turns
 * @param {'taken_before' | 'taken_after'} when
 */
function removalsOf(turns, when) {
  /** @type {Map<string, Removal>} */
  const removals = new Map();
  for (const turn of turns) {
    const places = turn[when].map(({place}) => place);
    const removal = removals.get(places.join()) ?? {places, turns: []};
    removal.turns.push(turn);
    removals.set(places.join(), removal);
  }
  return [...removals.values()].sort((a, b) => a.places.length - b.places.length);
}

/**
 * @param {Turn[]} turns
 * @param {'taken_before' | 'taken_after'} when
 */
export function hasChoice(turns, when) {
  return removalsOf(turns, when).length > 1;
}

/**
 * How many of the pieces are the remover's own, and how many the opponent's.
 * @param {import('../engine/rules.js').Piece[]} pieces
 * @param {string} remover "w" or "b"
 * @returns {[number, number]}
 */
export function tally(pieces, remover) {
  const own = pieces.filter(({piece}) => piece.toLowerCase() === remover).length;
  return [own, pieces.length - own];
}

/**
 * The removal that treats `place` otherwise, and is most like this one in all else.
 * @param {Removal[]} removals
 * @param {Removal} removal
 * @param {string} place
 */
function toggled(removals, {places}, place) {
  const difference = (/** @type {Removal} */ other) =>
    other.places.length - 2 * other.places.filter((each) => places.includes(each)).length;
  return removals
    .filter((other) => other.places.includes(place) !== places.includes(place))
    .sort((a, b) => difference(a) - difference(b))[0];
}

/**
 * Narrows the turns to those of one removal. After the push the person may go back, which leaves
 * none.
 * @param {import('./board.js').GipfBoard} board
 * @param {Turn[]} turns
 * @param {'taken_before' | 'taken_after'} when
 * @param {AbortSignal} signal
 * @returns {Promise<Turn[]>}
 */
export async function askRemoval(board, turns, when, signal) {
  const removals = removalsOf(turns, when);
  const open = [...new Set(removals.flatMap(({places}) => places))].filter(
    (place) => !removals.every(({places}) => places.includes(place)),
  );
  return until(signal, (choose, during) => {
    let removal = removals[0];
    const goBack = when === 'taken_after' ? () => choose([]) : null;
    const show = (/** @type {Removal} */ chosen) => {
      removal = chosen;
      board.update({choice: {turns: chosen.turns, open, taken: chosen.places}});
      setPrompt(
        open.length > 0 ? words.howToRemove : words.mustRemove,
        button(words.take(chosen.places.length), () => choose(chosen.turns), {
          class: 'primary take',
        }),
        removals.length > 1 &&
          button(
            words.otherRemoval(removals.indexOf(chosen) + 1, removals.length),
            () => turnBy(1),
            {
              'data-key': 'other',
            },
          ),
        goBack && button(words.back, goBack),
      );
      announce(chosen.places.join(' '));
    };
    const turnBy = (/** @type {number} */ count) =>
      show(removals[(removals.indexOf(removal) + count + removals.length) % removals.length]);
    show(removal);
    board.select = (turn) => show(removals.find((each) => each.turns.includes(turn)) ?? removal);
    during.addEventListener('abort', () => {
      board.select = () => {};
      board.update({choice: null});
    });
    /** @type {import('../stage.js').InputHandler} */
    const handler = {
      release(point) {
        const place = placeNear(point)?.name ?? '';
        if (open.includes(place)) show(toggled(removals, removal, place));
      },
      key(key) {
        const direction = ARROWS.get(key);
        if (direction) turnBy(direction.x + direction.y);
        if (key === 'Enter') choose(removal.turns);
        if (key === 'Escape') goBack?.();
        return Boolean(direction);
      },
    };
    board.stage.listen(handler, during);
  });
}
