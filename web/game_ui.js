// The interface that each game gives the rest of the page.

import {html} from './dom.js';
import {gipf} from './gipf/ui.js';
import {ng} from './ng/ui.js';

/** @typedef {import('./engine/rules.js').Turn} Turn */
/** @typedef {import('./engine/rules.js').View} View */
/** @typedef {{turn: Turn, grade: import('./scores.js').Tone, label?: string}} Suggestion */

/** @typedef {(draft: string, isCleared?: boolean) => void} OnChange */

/**
 * @typedef {object} Board
 * @property {(position: string, last?: Turn | null) => void} draw
 * @property {(turn: Turn, signal: AbortSignal) => Promise<void>} animate from what is drawn
 * @property {(suggestions: Suggestion[]) => void} suggest the best first, until the next `draw`
 * @property {(view: View, signal: AbortSignal) => Promise<Turn>} ask lets a person move
 */

/**
 * An editor shows a position that may be against the rules, and tells of each change to it.
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(draft: string) => void} load throws if the text is no board at all
 * @property {(signal: AbortSignal) => void} listen
 */

/**
 * @typedef {object} GameUi
 * @property {string} name
 * @property {(stage: import('./stage.js').Stage) => Board} makeBoard
 * @property {(stage: import('./stage.js').Stage, start: string,
 *     onChange: OnChange) => Editor} makeEditor `start` is the game's
 * @property {(position: string) => number} playersOf
 * @property {(position: string) => number} moverOf
 * @property {(seat: number, players: number) => {name: string, cssClass: string, letter: string}} seat
 * @property {(move: string) => string} phrase a move within a sentence
 * @property {(turn: Turn) => string} moveOf how a record has it
 * @property {(view: View) => number} linesOf how many moves an analysis rates
 * @property {(view: View, move: string) => Turn[]} turnsFor those that it marks for a move
 */

/** @param {string} position */
export function uiOf(position) {
  return / (basic|standard|tournament)\b/.test(position) ? gipf : ng;
}

/**
 * A player's piece, to stand in a text.
 * @param {{cssClass: string, letter: string}} seat
 */
export function chip({cssClass, letter}) {
  return html('span', {class: `chip ${cssClass}`, 'aria-hidden': 'true'}, letter);
}
