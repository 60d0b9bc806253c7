// Continues a proof: lists the defences, and answers the one that a person tries.

import {fill, html} from '../dom.js';
import {turnOf} from '../engine/rules.js';
import {goalOf} from '../model/goal.js';
import {buttonTable} from '../parts/table.js';
import {progressRow, setNote} from '../prompt.js';
import {pause} from '../waiting.js';
import {words} from '../words.js';
import {isReached, verdictOf} from './solution.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {import('../engine/searcher.js').Claim} Claim */

const MILLISECONDS_BEFORE_AN_ANSWER = 350;

export class Proof {
  element = html('div', {class: 'stack'});
  #app;
  /** @type {Map<string, string | null>} The answers that the last table has named, by position. */
  #answers = new Map();

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {View} view
   * @param {Claim} claim
   * @param {boolean} isNew
   * @param {AbortSignal} signal
   */
  follow(view, claim, isNew, signal) {
    if (claim.isCapture && this.#app.players.hasCaptured(view, claim.attacker)) {
      return Promise.resolve(this.#say(words.isCaptured, 'right'));
    }
    const {waiting, stop} = progressRow();
    waiting.classList.add('late');
    fill(this.element, waiting);
    const job = {signal, stop};
    return view.mover === claim.attacker
      ? this.#answer(view, claim, isNew, job)
      : this.#listDefences(view, claim, job);
  }

  /**
   * @param {View} view
   * @param {Claim} claim
   * @param {boolean} isNew
   * @param {{signal: AbortSignal, stop: AbortSignal}} job
   */
  async #answer(view, claim, isNew, job) {
    const app = this.#app;
    const {name} = app.players.at(claim.attacker);
    if (claim.moves === 0) return this.#say(words.tooSlow(name), 'wrong');
    const goal = goalOf({aim: claim.isCapture ? 'capture' : 'win', moves: claim.moves});
    const solution = await app.searcher.solve(view, goal, job);
    const {result, keys} = solution;
    if (result === 'unknown') return this.#say(words.notSolved);
    this.#say(verdictOf(name, goal, solution), isReached(solution) ? '' : 'wrong');
    if (!isReached(solution)) return;
    app.board.suggest(keys.map(({move}) => ({move, grade: 'best'})));
    const named = this.#answers.get(
      this.#keyOf(view.start, view.path.slice(0, -1), view.last?.move),
    );
    const answer = named ?? keys[0]?.move;
    if (!isNew || !answer) return;
    await pause(MILLISECONDS_BEFORE_AN_ANSWER, job.signal);
    app.play(view, turnOf(view, answer), true);
  }

  /**
   * @param {View} view
   * @param {Claim} claim
   * @param {{signal: AbortSignal, stop: AbortSignal}} job
   */
  async #listDefences(view, claim, job) {
    const app = this.#app;
    const found = await app.searcher.defend(view, claim, job);
    if (found.result === 'unknown') return this.#say(words.notSolved);
    if (found.result === 'refuted') {
      app.board.suggest([{move: found.move, grade: 'blunder'}]);
      const {players} = app;
      const defence = words.answersWith(players.at(view.mover).name, players.ui.phrase(found.move));
      return this.#say(
        `${claim.isCapture ? words.noCaptureInTime : words.notInTime} ${defence}`,
        'wrong',
      );
    }
    this.#answers = new Map(
      found.defences.map(({move, answer}) => [this.#keyOf(view.start, view.path, move), answer]),
    );
    const task = words.tasks[claim.isCapture ? 'capture' : 'win'];
    const rows = found.defences.map(({move, answer, moves}) => ({
      key: move,
      cells: [move, answer ?? '', moves > 0 ? task(moves) : words.losesAtOnce],
      act: () => app.play(view, turnOf(view, move)),
    }));
    fill(
      this.element,
      html('h2', {}, words.tryADefence),
      buttonTable('defences', rows),
      found.defences_omitted !== undefined &&
        html('p', {}, words.notListed(found.defences_omitted)),
    );
  }

  /**
   * @param {string} start
   * @param {import('../model/tree.js').Path} path
   * @param {string | undefined} defence
   */
  #keyOf(start, path, defence) {
    return [start, ...path, defence].join(' ');
  }

  /**
   * @param {string} text
   * @param {string} cssClass
   */
  #say(text, cssClass = '') {
    fill(this.element, html('p', {class: cssClass}, text));
    setNote(text, `task ${cssClass}`);
  }
}
