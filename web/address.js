// The page's state as the part of its address after "#". docs/players/page.md has the format.

import {Game, tagsOf} from './game.js';

/** @typedef {import('./game.js').Step} Step */
/** @typedef {{start: string, title: string, goal?: number}} Draft what Set up holds */
/** @typedef {{game: Game, mode: string, draft: Draft | null}} State */

/**
 * Each variation follows, in brackets, the move that it replaces.
 * @param {Step} from
 * @param {(Step | string)[]} tokens
 */
function writeLine(from, tokens) {
  for (let step = from; step.children.length > 0; step = step.children[0]) {
    tokens.push(step.children[0]);
    for (const other of step.children.slice(1)) {
      tokens.push('(', other);
      writeLine(other, tokens);
      tokens.push(')');
    }
  }
  return tokens;
}

/** @param {State} state */
export function writeAddress({game, mode, draft}) {
  const tokens = writeLine(game.root, []);
  const steps = [game.root, ...tokens.filter((token) => typeof token !== 'string')];
  const fields = {
    mode,
    start: game.start,
    moves: tokens.map((token) => (typeof token === 'string' ? token : token.move)).join(' '),
    at: game.now === game.root.end() ? '' : String(steps.indexOf(game.now)),
    title: game.title,
    goal: String(game.goal ?? ''),
    seats: game.seats.join(','),
    result: game.result,
    ...game.tags,
    draft: draft?.start ?? '',
    'draft-title': draft?.title ?? '',
    'draft-goal': String(draft?.goal ?? ''),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== '');
  // These need no escape after "#", and keep a position readable.
  return `#${new URLSearchParams(given)}`.replace(/%(2[89CF]|3[AB])/g, decodeURIComponent);
}

/**
 * @param {string} address
 * @returns {State | null} nothing if it names no game
 */
export function readAddress(address) {
  const fields = new URLSearchParams(address.slice(1));
  const text = (/** @type {string} */ name) => (fields.get(name) ?? '').replace(/\s+/g, ' ').trim();
  const count = (/** @type {string} */ name) =>
    /^[1-9]\d{0,3}$/.test(text(name)) ? Number(text(name)) : undefined;
  if (!text('start')) return null;
  const game = new Game({
    start: text('start'),
    title: text('title'),
    goal: count('goal'),
    seats: text('seats') ? text('seats').split(',') : [],
    result: text('result'),
    tags: tagsOf(Object.fromEntries(fields)),
  });
  const steps = game.root.addLines(text('moves').match(/[()]|[^\s()]+/g) ?? []);
  game.now = (/^\d+$/.test(text('at')) && steps[Number(text('at'))]) || game.root.end();
  const draft = {start: text('draft'), title: text('draft-title'), goal: count('draft-goal')};
  return {game, mode: text('mode'), draft: draft.start ? draft : null};
}
