// Solves the position. The search belongs to its task, and not to what is shown: it goes on while
// the person steps through the game, and ends with Stop, another mode or another game.

import {button, checkbox, fill, html, row} from '../dom.js';
import {LinkError} from '../engine/link.js';
import {addTask, lastTask, solvedOn} from '../model/tasks.js';
import {GoalField} from '../parts/goal_field.js';
import {setActions, setNote} from '../prompt.js';
import {words} from '../words.js';
import {Proof} from './proof.js';
import {describeProgress, describeSolution, isReached, verdictOf} from './solution.js';
import {suggestionsOf} from './values.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {import('../model/tasks.js').Task} Task */

export class Solve {
  #app;
  #proof;
  #goal = new GoalField(() => {});
  #goalFor = '';
  #ratesEach = false;
  // Two buttons, so that a double click on one never presses the other.
  #go = button(words.solve, () => this.#begin(), {class: 'primary'});
  #halt = button(words.stop, () => this.#running?.stop.abort());
  #controls = html(
    'div',
    {class: 'row solving'},
    checkbox(words.rateEach, false, (checked) => (this.#ratesEach = checked)),
  );
  /** @type {{start: string, stop: AbortController} | null} */
  #running = null;
  #isOver = false;
  #progress = html('div', {class: 'stack'});
  #solution = html('div', {class: 'stack', 'aria-live': 'polite'});

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    this.#proof = new Proof(app);
    const parts = [
      row(...this.#goal.elements),
      this.#controls,
      this.#progress,
      this.#solution,
      this.#proof.element,
    ];
    this.panel = html('div', {class: 'stack'}, ...parts);
    this.#goal.moves.addEventListener('keydown', ({key}) => key === 'Enter' && this.#begin());
    app.listeners.push(() => {
      if (app.mode !== 'solve' || app.game.start !== this.#running?.start)
        this.#running?.stop.abort();
    });
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} isNew
   */
  async run(view, signal, isNew) {
    const app = this.#app;
    const {start, goal} = app.game;
    const task = lastTask.value?.start === start ? lastTask.value : null;
    const asked = task && !task.solution ? task.limit : goal;
    if (this.#goalFor !== `${start} ${goal}`) this.#goal.value = asked;
    this.#goalFor = `${start} ${goal}`;
    this.#goal.fit(view.board);
    this.#isOver = view.over;
    if (task && !task.solution && !this.#running) app.guard(() => this.#solve(task));
    this.#go.setAttribute('aria-disabled', `${view.over || this.#running !== null}`);
    this.#halt.setAttribute('aria-disabled', `${!this.#running}`);
    const buttons = [this.#go, this.#halt];
    if (!setActions(...buttons) && !this.#controls.contains(this.#go))
      this.#controls.append(...buttons);
    fill(this.#solution);
    fill(this.#proof.element);
    if (this.#running) setNote(words.solving, 'busy');
    else this.#showSolutions(view, isNew, signal);
    if (!view.over) await app.ask(view, signal);
  }

  /**
   * @param {View} view
   * @param {boolean} isNew
   * @param {AbortSignal} signal
   */
  #showSolutions(view, isNew, signal) {
    const app = this.#app;
    const tasks = solvedOn(view);
    const {moves: path, limit: goal, solution} = tasks.at(-1) ?? {moves: []};
    if (!solution) {
      return fill(this.#solution, !view.over && html('p', {class: 'quiet'}, words.howToSolve));
    }
    const problem = tasks[0].moves;
    fill(
      this.#solution,
      ...describeSolution(app, {start: view.start, path}, goal, solution),
      problem.length < view.path.length &&
        row(button(words.backToProblem, () => app.goTo(problem))),
    );
    if (path.length === view.path.length) {
      const verdict = verdictOf(app.players.at(view.mover).name, goal, solution);
      const keys = isReached(solution) ? solution.keys.map(({move}) => move) : [];
      const named =
        keys.length > 0 && keys.length < 4 ? ` ${words.keys(keys.length)}: ${keys.join(', ')}` : '';
      setNote(verdict + named, 'task');
      const firsts = solution.best ? [solution.best] : solution.keys;
      app.board.suggest(
        solution.each
          ? suggestionsOf(solution.each)
          : firsts.map(({move}) => ({move, grade: 'best'})),
      );
    }
    const win = tasks.findLast((each) => ['win', 'captures'].includes(each.solution?.result ?? ''));
    const plies = view.path.length - (win?.moves.length ?? 0);
    if (!win?.solution || plies === 0 || view.over) return;
    const moves = win.solution.moves - app.players.turnsIn(plies);
    const isCapture = win.solution.result === 'captures';
    const claim = {attacker: app.players.moverAt(win.moves.length), moves, isCapture};
    if (moves >= 0) app.guard(() => this.#proof.follow(view, claim, isNew, signal), signal);
  }

  #begin() {
    const app = this.#app;
    if (this.#isOver || this.#running) return;
    if (!this.#goal.report()) return;
    const question = {limit: this.#goal.value, each: this.#ratesEach};
    addTask({start: app.game.start, path: app.path}, question);
    app.show();
  }

  /** @param {Task} task */
  async #solve(task) {
    const app = this.#app;
    const stop = new AbortController();
    this.#running = {start: task.start, stop};
    fill(this.#progress, ...describeProgress());
    const isLast = () => lastTask.value === task;
    try {
      const solution = await app.searcher.solve({start: task.start, path: task.moves}, task.limit, {
        each: task.each,
        stop: stop.signal,
        onProgress: (progress) => {
          fill(this.#progress, ...describeProgress(progress));
          if (!stop.signal.aborted)
            setNote(words.questions[progress.question](progress.moves), 'busy');
        },
      });
      if (isLast()) lastTask.value = {...task, solution};
    } catch (error) {
      // After a lost link or a reload, the task is taken up again.
      const isInterrupted = error instanceof LinkError || error instanceof DOMException;
      if (!isInterrupted && isLast()) lastTask.value = null;
      this.#go.setAttribute('aria-disabled', 'false');
      throw error;
    } finally {
      this.#running = null;
      fill(this.#progress);
    }
    if (app.mode === 'solve') app.show();
  }
}
