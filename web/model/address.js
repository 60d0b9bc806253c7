// The page's state as the part of its address after "#". docs/players/page.md has the format.

import {newGame, tagsOf} from './game.js';
import {readGoal} from './goal.js';
import {isSamePath, mainLine, readMoves, writeMoves} from './tree.js';

/** @typedef {import('./game.js').State} State */

/** @param {Pick<State, 'game' | 'path' | 'mode' | 'draft'>} state */
export function writeAddress({game, path, mode, draft}) {
  const {text, at} = writeMoves(game.tree, path);
  const fields = {
    mode,
    start: game.start,
    moves: text,
    at: isSamePath(path, mainLine(game.tree)) ? '' : String(at),
    title: game.title,
    goal: String(game.goal ?? ''),
    seats: game.seats.join(','),
    names: game.names.join(','),
    result: game.result,
    ...game.tags,
    scratch: game.isScratch ? '1' : '',
    layers: game.layers.join(','),
    draft: draft?.start ?? '',
    'draft-title': draft?.title ?? '',
    'draft-goal': String(draft?.goal ?? ''),
    'draft-layers': draft?.layers.join(',') ?? '',
    'draft-picture': draft?.picture ?? '',
    'draft-doubts': draft?.doubts?.join(',') ?? '',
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
  const list = (/** @type {string} */ name) => (text(name) ? text(name).split(',') : []);
  const count = (/** @type {string} */ name) =>
    /^\d{1,6}$/.test(text(name)) ? Number(text(name)) : undefined;
  /** @type {(start: string, prefix: string) => import('./game.js').Design} */
  const design = (start, prefix) => ({
    start,
    title: text(`${prefix}title`),
    goal: readGoal(text(`${prefix}goal`)),
    layers: list(`${prefix}layers`),
  });
  if (!text('start')) return null;
  const {tree, path} = readMoves(text('moves'), count('at'));
  const game = newGame({
    ...design(text('start'), ''),
    tree,
    isScratch: text('scratch') === '1',
    seats: list('seats'),
    names: list('names'),
    result: text('result'),
    tags: tagsOf(Object.fromEntries(fields)),
  });
  const mode = MODES.includes(text('mode')) ? text('mode') : 'play';
  const read = {picture: text('draft-picture') || undefined, doubts: list('draft-doubts')};
  const draft = text('draft') ? {...design(text('draft'), 'draft-'), ...read} : null;
  // A link without moves begins a game. One with moves shows a game, to which nothing is added.
  return {game, path, mode, draft, isLive: tree.root.children.length === 0};
}

const MODES = ['play', 'setup', 'solve', 'analyse', 'problems'];
