// The interface that each game gives the rest of the page.

import {gipf} from './gipf/ui.js';
import {ng} from './ng/ui.js';

/** @typedef {import('./engine/rules.js').Turn} Turn */
/** @typedef {import('./engine/rules.js').View} View */
/** @typedef {import('./engine/rules.js').BoardData} BoardData */
/** @typedef {import('./model/game.js').Design} Design */
/** @typedef {import('./stage.js').Stage} Stage */
/** @typedef {{move: string, grade: import('./engine/searcher.js').Grade, label?: string, isProved?: boolean}} Suggestion */

/**
 * @typedef {object} Question
 * @property {View} view
 * @property {string} name the mover's
 * @property {() => void} onStep called when a turn is begun, or taken back
 */

/**
 * @typedef {object} Board
 * @property {(view: View) => void} draw
 * @property {(turn: Turn, signal: AbortSignal) => Promise<void>} animate from what is drawn
 * @property {(suggestions: Suggestion[]) => void} suggest the best first, until the next `draw`
 * @property {(question: Question, signal: AbortSignal) => Promise<Turn>} ask lets a person move
 * @property {boolean} isTurnBegun true if the person has made a part of a turn
 * @property {() => string[]} movesLeft those that can complete it; none if no turn is begun
 * @property {(move: string) => string | null} propose
 *     shows a hint, and names it so that it fits the turn so far; null if it is no move that is left
 */

/** @typedef {import('./model/history.js').Change & {isCleared?: boolean}} Edit */

/**
 * An editor shows a position that may be against the rules, and reports each change to it.
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(board: BoardData, layers: BoardData[], draft: Design | null) => void} load
 * @property {() => Omit<Design, 'title' | 'goal'>} design
 * @property {() => void} [check] throws if something is still to be entered
 * @property {(onEdit: (edit: Edit) => void, signal: AbortSignal) => void} listen
 */

/**
 * @typedef {object} GameUi
 * @property {string} name
 * @property {(stage: Stage) => Board} makeBoard
 * @property {(stage: Stage) => Editor} makeEditor
 * @property {(board: BoardData) => Element} thumbnail
 * @property {() => import('./parts/rules.js').Lesson[]} lessons
 * @property {(seat: number, players: number) => {name: string, cssClass: string, letter: string}} seat
 * @property {(move: string) => string} phrase a move within a sentence
 * @property {(moves: string[]) => string} phraseLine the first few moves of a line
 * @property {string} mainLine what to call a solution's line
 * @property {(turn: Turn, mover: string) => string} noteOn what it did that the board no longer shows
 * @property {(turn: Turn) => string} moveOf how a record has it
 * @property {(board: BoardData) => number} linesOf how many moves an analysis rates
 */

/** @param {string | undefined} game as BoardData names it */
export function uiOf(game) {
  return game === 'gipf' ? gipf : ng;
}
