// The games and designs that a person has worked on. The browser keeps them for all tabs, so
// neither a friend's link nor a closed tab loses one.

import {writeAddress} from './address.js';
import {newGame} from './game.js';
import {Stored, newestWithin} from './storage.js';
import {holdsAllOf, mainLine} from './tree.js';

/** @typedef {import('./game.js').State} State */
/** @typedef {{address: string, time: number}} Work */

const MOST_WORKS = 100;
const MOST_LETTERS = 1_000_000;

/** The newest is last. */
export const shelf = new Stored('shelf', /** @type {Work[]} */ ([]));

/**
 * The addresses of its game and of its draft, each empty if there is nothing to keep.
 * @param {State | null} state
 */
function worksIn(state) {
  if (!state || state.mode === 'problems') return {game: '', draft: ''};
  const {game, draft} = state;
  const mode = game.goal ? 'solve' : game.result || game.isScratch ? 'analyse' : 'play';
  const hasMoves = game.tree.root.children.length > 0;
  return {
    game: hasMoves ? writeAddress({game, path: mainLine(game.tree), mode, draft: null}) : '',
    draft: draft
      ? writeAddress({game: newGame({start: game.start}), path: [], mode: 'setup', draft})
      : '',
  };
}

/**
 * @param {State | null} state
 * @param {string[]} outdated the addresses of earlier versions, which it replaces
 */
export function shelve(state, outdated = []) {
  const addresses = Object.values(worksIn(state)).filter(Boolean);
  if (addresses.length === 0) return;
  const others = shelf.value.filter(({address}) => ![...addresses, ...outdated].includes(address));
  const works = addresses.map((address) => ({address, time: Date.now()}));
  shelf.value = newestWithin([...others, ...works], MOST_WORKS, MOST_LETTERS);
}

/**
 * Shelves a change. The version before it stays too, if the change has taken much away.
 * @param {State} before
 * @param {State} after
 * @param {{isWipe?: boolean, undone?: State}} about `undone` is what the change makes final
 */
export function shelveChange(before, after, {isWipe, undone}) {
  const [old, tree] = [before.game.tree, after.game.tree];
  const outdated = [
    holdsAllOf(tree, old) && worksIn(before).game,
    after.draft && !isWipe && worksIn(before).draft,
  ];
  // One turn that is taken back, and made in another way, is no game of its own.
  const round = Math.max(before.game.seats.length, 2);
  if (undone && tree !== old && undone.game.tree.length <= old.length + round) {
    outdated.push(worksIn(undone).game);
  }
  if (undone && after.draft && !isWipe) outdated.push(worksIn(undone).draft);
  shelve(
    after,
    outdated.filter((address) => typeof address === 'string'),
  );
}
