// What the solver has been asked in this tab, with its solutions. Each position has its own.

import {Stored} from './storage.js';
import {isSamePath, startsWith} from './tree.js';

/** @typedef {import('./game.js').Place} Place */

/**
 * @typedef {object} Task
 * @property {string} start
 * @property {import('./tree.js').Path} moves
 * @property {import('./goal.js').Goal} [limit] the goal
 * @property {boolean} [each] whether every move is to be rated
 * @property {import('../engine/searcher.js').Solution} [solution]
 */

const MOST_SOLVED = 30;

/** The last question. A reload asks it again if it has no solution yet. */
export const lastTask = new Stored('task', /** @type {Task | null} */ (null), 'sessionStorage');
const earlier = new Stored('tasks', /** @type {Task[]} */ ([]), 'sessionStorage');

/** The newest is last. */
function solved() {
  return [...earlier.value, ...(lastTask.value?.solution ? [lastTask.value] : [])];
}

/**
 * @param {Place} place
 * @param {Pick<Task, 'limit' | 'each'>} question
 */
export function addTask({start, path}, question) {
  earlier.value = solved().slice(-MOST_SOLVED);
  lastTask.value = {start, moves: path, ...question};
}

/**
 * The solved tasks on the way to a position, one for each, in the order of the moves. Of several
 * for one position it is the newest, unless that was stopped and another was not.
 * @param {Place} place
 */
export function solvedOn({start, path}) {
  const tasks = solved().filter((task) => task.start === start && startsWith(path, task.moves));
  const chosen = (/** @type {Task} */ {moves}) => {
    const rivals = tasks.filter((task) => isSamePath(task.moves, moves));
    return rivals.findLast(({solution}) => solution?.complete) ?? rivals.at(-1);
  };
  return tasks
    .filter((task) => task === chosen(task))
    .sort((a, b) => a.moves.length - b.moves.length);
}
