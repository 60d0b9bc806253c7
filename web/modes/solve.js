// Solves the position, and then answers any defence that a person tries.

import {turnOf} from '../app.js';
import {button, field, fill, html, input, row} from '../dom.js';
import {Stored} from '../storage.js';
import {pause} from '../waiting.js';
import {words} from '../words.js';
import {describeProgress, describeSolution} from './solution.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {{attacker: number, moves: number}} Claim */

/**
 * The last question, which a reload asks again if it has no solution yet.
 * @typedef {object} Task
 * @property {string} start
 * @property {string[]} moves
 * @property {number} [limit]
 * @property {import('../engine/searcher.js').Solution} [solution]
 */

const storedTask = new Stored('task', /** @type {Task | null} */ (null), 'sessionStorage');

/**
 * Solves the present position, once the mode has it.
 * @param {import('../app.js').App} app
 * @param {number | undefined} limit
 */
export function beginSolving(app, limit) {
  const {start, now} = app.game;
  storedTask.value = {start, moves: now.moves(), limit};
  app.show();
}

export class Solve {
  #app;
  #limit = input({type: 'number', min: 1, max: 9999, placeholder: '∞'}, () => {});
  #limitFor = {};
  #command = html('span');
  #solution = html('div', {class: 'stack', 'aria-live': 'polite'});
  #branch = html('div', {class: 'stack'});
  panel = html(
    'div',
    {class: 'stack'},
    row(field(words.limit, this.#limit), this.#command),
    this.#solution,
    this.#branch,
  );

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    this.#limit.addEventListener('keydown', ({key}) => {
      if (key === 'Enter') this.#command.querySelector('button')?.click();
    });
  }

  forget() {
    storedTask.value = null;
  }

  async leave() {
    if (!storedTask.value?.solution) storedTask.value = null;
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} isNew
   */
  async run(view, signal, isNew) {
    const app = this.#app;
    const {game} = app;
    const moves = game.now.moves();
    let task = storedTask.value;
    if (task?.start !== game.start || task.moves.some((move, i) => move !== moves[i])) task = null;
    const plies = moves.length - (task?.moves.length ?? 0);
    if (this.#limitFor !== game) this.#limit.value = `${task?.limit ?? game.goal ?? ''}`;
    this.#limitFor = game;
    fill(this.#solution, !view.over && html('p', {class: 'quiet'}, words.howToSolve));
    fill(this.#branch);
    if (task && !task.solution && plies === 0 && !view.over) return this.#solve(task, signal);

    const begin = () => {
      if (view.over || !this.#limit.reportValidity()) return;
      beginSolving(app, this.#limit.valueAsNumber || undefined);
    };
    const attributes = {class: 'primary', 'data-key': 'go', 'aria-disabled': `${view.over}`};
    fill(this.#command, button(words.solve, begin, attributes));
    if (task?.solution) {
      const {solution} = task;
      const origin = game.root.after(task.moves);
      const mover = game.moverAt(origin);
      fill(this.#solution, ...describeSolution(app, origin, mover, solution));
      if (plies === 0) this.#drawKeys(view, solution.keys);
      if (plies > 0) {
        this.#solution.append(row(button(words.backToProblem, () => app.goTo(origin))));
      }
      const claim = {attacker: mover, moves: solution.moves - Math.ceil(plies / game.players)};
      if (solution.result === 'win' && plies > 0 && claim.moves >= 0 && !view.over) {
        app.guard(() => this.#follow(view, claim, isNew, signal), signal);
      }
    }
    if (!view.over) app.play(await app.ask(view, signal));
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal
   */
  async #solve(task, signal) {
    const app = this.#app;
    const stop = new AbortController();
    fill(
      this.#command,
      button(words.stop, () => stop.abort(), {'data-key': 'go'}),
    );
    fill(this.#solution);
    fill(this.#branch, ...describeProgress());
    const solution = await app.searcher.solve(app.game.now, task.limit, {
      signal,
      stop: stop.signal,
      onProgress: (progress) => fill(this.#branch, ...describeProgress(progress)),
    });
    storedTask.value = {...task, solution};
    app.show();
  }

  /**
   * Continues the proof: answers a defence, or lists all defences.
   * @param {View} view
   * @param {Claim} claim
   * @param {boolean} isNew
   * @param {AbortSignal} signal
   */
  async #follow(view, claim, isNew, signal) {
    const app = this.#app;
    const {now} = app.game;
    const say = (/** @type {string} */ text, cssClass = '') =>
      fill(this.#branch, html('p', {class: cssClass}, text));
    say(words.solving, 'quiet busy');
    const {name} = app.seat(claim.attacker);
    if (view.mover === claim.attacker) {
      if (claim.moves === 0) return say(words.tooSlow(name), 'wrong');
      const {result, moves, keys} = await app.searcher.solve(now, claim.moves, {signal});
      if (result !== 'win') return say(words.noWin(name, claim.moves), 'wrong');
      say(words.wins(name, moves));
      this.#drawKeys(view, keys);
      if (!isNew) return;
      await pause(350, signal);
      return app.play(turnOf(view, keys[0].move));
    }
    const found = await app.searcher.defend(now, claim, {signal});
    if (found.result === 'unknown') return say(words.notSolved);
    if (found.result === 'refuted') {
      app.board.suggest([{turn: turnOf(view, found.move), grade: 'blunder'}]);
      return say(words.refutedBy(app.seat(view.mover).name, app.ui.phrase(found.move)), 'wrong');
    }
    const rows = found.defences.map(({move, answer, moves}) => {
      const cells = [move, answer ?? '', moves > 0 ? words.winIn(moves) : words.losesAtOnce];
      const label = cells.map((cell) => html('span', {}, cell));
      return button(label, () => app.play(turnOf(view, move)), {'data-key': move});
    });
    fill(
      this.#branch,
      html('h2', {}, words.tryADefence),
      html('div', {class: 'table defences'}, ...rows),
      found.defences_omitted !== undefined &&
        html('p', {}, words.notListed(found.defences_omitted)),
    );
  }

  /**
   * @param {View} view
   * @param {import('../engine/searcher.js').Key[]} keys
   */
  #drawKeys(view, keys) {
    this.#app.board.suggest(keys.map(({move}) => ({turn: turnOf(view, move), grade: 'best'})));
  }
}
