// The games and designs that a person has worked on. The browser keeps them for all tabs, so
// neither a friend's link nor a closed tab loses one.

import {writeAddress} from './address.js';
import {newGame} from './game.js';
import {Stored, newestWithin} from './storage.js';
import {mainLine} from './tree.js';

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
  if (!state || state.mode === 'problems') return ['', ''];
  const {game, draft} = state;
  const mode = game.goal ? 'solve' : game.result || game.isScratch ? 'analyse' : 'play';
  const hasMoves = game.tree.root.children.length > 0;
  return [
    hasMoves ? writeAddress({game, path: mainLine(game.tree), mode, draft: null}) : '',
    draft
      ? writeAddress({game: newGame({start: draft.start}), path: [], mode: 'setup', draft})
      : '',
  ];
}

/**
 * @param {State | null} state
 * @param {(State | null)[]} versions earlier ones of the same work, which it replaces
 */
export function shelve(state, ...versions) {
  const earlier = versions.map(worksIn);
  worksIn(state).forEach((address, kind) => {
    if (!address) return;
    const replaced = [address, ...earlier.map((works) => works[kind])];
    const others = shelf.value.filter((work) => !replaced.includes(work.address));
    shelf.value = newestWithin([...others, {address, time: Date.now()}], MOST_WORKS, MOST_LETTERS);
  });
}
