// A game, and the state of the page around it. Both are values, which history.js keeps.

import {
  NO_MOVES,
  isOnMainLine,
  isSamePath,
  mainLine,
  nodeAt,
  readMoves,
  withMainLine,
  withVariation,
} from './tree.js';

/** @typedef {import('./tree.js').Path} Path */

/**
 * A position with its title, as Set up makes it.
 * @typedef {object} Design
 * @property {string} start a position string
 * @property {string} title
 * @property {import('./goal.js').Goal} [goal] that of the mover at the start
 * @property {string[]} layers position strings that hold what `start` hides; see ng/sheet.js
 * @property {string} [picture] the name of the picture that a draft was read from
 * @property {string[]} [doubts] the spots that were not clear in it, and are not checked yet
 */

/**
 * @typedef {object} Record
 * @property {import('./tree.js').Tree} tree
 * @property {boolean} isScratch true if the main line was not played, but only tried out
 * @property {string[]} seats as in a file: "me", a name, or "engine:5"; none until they are chosen
 * @property {string[]} names what a file calls the players, in place of their colours
 * @property {string} result a file's words for how the main line ended
 * @property {{[name: string]: string}} tags date, author, event and source
 */

/** @typedef {Design & Record} Game */

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Path} path to the position that is shown
 * @property {string} mode
 * @property {Design | null} draft what Set up holds, if that differs from the game
 * @property {boolean} isLive whether the engine may move without being asked
 */

/** @typedef {{start: string, path: Path}} Place a position, with the moves that led to it */

/**
 * @param {Partial<Game> & {start: string}} about
 * @returns {Game}
 */
export function newGame(about) {
  const record = {tree: NO_MOVES, isScratch: false, seats: [], names: [], result: '', tags: {}};
  return {title: '', layers: [], ...record, ...about};
}

/**
 * A goal is that of the position after a file's moves, so a problem starts there.
 * @param {import('../engine/rules.js').Entry} entry
 */
export function gameOf(entry) {
  const {start, position, title = '', goal, seats = [], names = [], result = ''} = entry;
  const about = {title, goal, seats, names, result, tags: tagsOf(entry)};
  const {tree, path} = readMoves((entry.annotated ?? entry.moves).join(' '));
  if (!goal) return newGame({...about, start, tree});
  return newGame({...about, start: position, tree: {root: nodeAt(tree, path), length: 0}});
}

/**
 * @param {object} fields of an entry or of an address
 * @returns {Game['tags']}
 */
export function tagsOf(fields) {
  const names = ['date', 'author', 'event', 'source'];
  return Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
}

/**
 * Shows the game at its end.
 * @param {Game} game
 * @param {string} mode
 * @returns {State}
 */
export function stateOf(game, mode) {
  return {game, path: mainLine(game.tree), mode, draft: null, isLive: false};
}

/**
 * The game with these moves played in it. One that has a result is finished, and gets a variation.
 * @param {Game} game
 * @param {Path} path
 * @returns {Game}
 */
export function withPlayed(game, path) {
  if (game.result) return {...game, tree: withVariation(game.tree, path)};
  return {...game, tree: withMainLine(game.tree, path), isScratch: false};
}

/**
 * The game with these moves tried out. They change no main line that was played or opened.
 * @param {Game} game
 * @param {Path} path
 * @returns {Game}
 */
export function withTried(game, path) {
  const {tree} = game;
  const isScratch = game.isScratch || (tree.root.children.length === 0 && !game.result);
  const goesOn = isScratch && isSamePath(mainLine(tree), path.slice(0, tree.length));
  if (isOnMainLine(tree, path)) return game;
  return {...game, isScratch, tree: (goesOn ? withMainLine : withVariation)(tree, path)};
}

/**
 * The game with another tree. Its result stays only if its main line does.
 * @param {Game} game
 * @param {import('./tree.js').Tree} tree
 * @returns {Game}
 */
export function withTree(game, tree) {
  return {
    ...game,
    tree,
    result: isSamePath(mainLine(tree), mainLine(game.tree)) ? game.result : '',
  };
}
