// The interface that each game gives the rest of the page.

import {html} from './dom.js';
import {gipf} from './gipf/ui.js';
import {ng} from './ng/ui.js';

/** @typedef {import('./engine/rules.js').Turn} Turn */
/** @typedef {import('./engine/rules.js').View} View */
/** @typedef {import('./engine/rules.js').BoardData} BoardData */
/** @typedef {{turn: Turn, grade: import('./engine/searcher.js').Grade, label?: string}} Suggestion */

/** @typedef {(draft: string, isCleared?: boolean) => void} OnChange */

/**
 * @typedef {object} Board
 * @property {(board: BoardData, last?: Turn | null) => void} draw
 * @property {(turn: Turn, signal: AbortSignal) => Promise<void>} animate from what is drawn
 * @property {(suggestions: Suggestion[]) => void} suggest the best first, until the next `draw`
 * @property {(view: View, signal: AbortSignal) => Promise<Turn>} ask lets a person move
 */

/**
 * An editor shows a position that may be against the rules, and reports each change to it.
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(draft: BoardData) => void} load
 * @property {() => void} [check] throws if something is still to be entered
 * @property {(signal: AbortSignal) => void} listen
 */

/**
 * @typedef {object} GameUi
 * @property {string} name
 * @property {(stage: import('./stage.js').Stage) => Board} makeBoard
 * @property {(stage: import('./stage.js').Stage, start: BoardData,
 *     onChange: OnChange) => Editor} makeEditor `start` is the game's
 * @property {(seat: number, players: number) => {name: string, cssClass: string, letter: string}} seat
 * @property {(move: string) => string} phrase a move within a sentence
 * @property {(turn: Turn) => string} moveOf how a record has it
 * @property {(view: View) => number} linesOf how many moves an analysis rates
 * @property {(view: View, move: string) => Turn[]} turnsFor those that it marks for a move
 */

/** @param {string | undefined} game as BoardData names it */
export function uiOf(game) {
  return game === 'gipf' ? gipf : ng;
}

/**
 * A player's piece, to stand in a text.
 * @param {{cssClass: string, letter: string}} seat
 */
export function chip({cssClass, letter}) {
  return html('span', {class: `chip ${cssClass}`, 'aria-hidden': 'true'}, letter);
}
