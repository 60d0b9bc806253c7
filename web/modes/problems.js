// Problems to try. The person attacks against the engine's best defence, or finds one move.

import {button, html, row} from '../dom.js';
import {turnOf} from '../engine/rules.js';
import {gameOf} from '../model/game.js';
import {goalOf, partsOf} from '../model/goal.js';
import {Stored} from '../model/storage.js';
import {Ticks} from '../model/ticks.js';
import {startsWith} from '../model/tree.js';
import {offerHint} from '../parts/hint.js';
import {ProblemList} from '../parts/problem_list.js';
import {describe, setNote, setPrompt, setThinking, withProgress} from '../prompt.js';
import {titleOf, words} from '../words.js';
import {verdictOf} from './solution.js';
import {valueText} from './values.js';

/** @typedef {import('../library.js').Entry} Entry */
/** @typedef {import('../engine/searcher.js').Claim} Claim */
/** @typedef {import('../model/goal.js').Goal} Goal */
/** @typedef {import('../engine/rules.js').Turn} Turn */
/** @typedef {import('../engine/rules.js').View} View */

/**
 * The line that the person has found alone, against this mode's defence. Only that earns a tick.
 * @typedef {import('../model/game.js').Place & {isHelped?: boolean}} Attempt
 */
const attempt = new Stored('attempt', /** @type {Attempt | null} */ (null), 'sessionStorage');

/** @param {import('../model/game.js').Place} place */
function isOwnWork({start, path}) {
  const own = attempt.value?.start === start ? attempt.value : {start, path: []};
  return !own.isHelped && startsWith(own.path, path);
}

export class Problems {
  #app;
  #library;
  #ticks;
  #task = html('p', {class: 'verdict', 'aria-live': 'polite'});
  #restart = row(button(words.restart, () => this.#startOver()));
  #list = new ProblemList((entry) => this.#open(entry));
  panel = html('div', {class: 'stack'}, this.#task, this.#restart, this.#list.element);

  /**
   * @param {import('../app.js').App} app
   * @param {import('../library.js').Library} library
   */
  constructor(app, library) {
    this.#app = app;
    this.#library = library;
    this.#ticks = new Ticks(app.isServed);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} isNew
   */
  async run(view, signal, isNew) {
    const app = this.#app;
    const {goal} = app.game;
    const problems = await this.#library.problems();
    signal.throwIfAborted();
    this.#list.show(problems, view.start, this.#ticks.read());
    this.#restart.hidden = !goal;
    if (!goal) {
      setPrompt('', this.#nextButton(problems));
      return this.#say(words.pickAProblem);
    }
    const {aim, moves: length} = partsOf(goal);
    if (!length || aim === 'survive') {
      if (view.path.length > 0) return this.#judge(view, problems, isNew, signal);
      return view.over ? this.#say('') : this.#ask(view, goal, signal);
    }
    const attacker = app.players.moverAt(0);
    const moves = length - app.players.turnsIn(view.path.length);
    const isCapture = aim === 'capture';
    const succeeds =
      view.winner === attacker || (isCapture && app.players.hasCaptured(view, attacker));
    if (succeeds && moves >= 0 && view.path.length > 0) return this.#conclude(view, problems);
    if (view.over || moves < 0 || (moves === 0 && view.mover === attacker)) {
      return this.#fail(isNew, this.#tooLate);
    }
    return view.mover === attacker
      ? this.#ask(view, goalOf({aim, moves}), signal)
      : this.#defend(view, {attacker, moves, isCapture}, isNew, signal);
  }

  get #tooLate() {
    return partsOf(this.#app.game.goal).aim === 'capture' ? words.noCaptureInTime : words.notInTime;
  }

  /**
   * @param {View} view
   * @param {Goal | undefined} goal what is left of the problem's
   * @param {AbortSignal} signal
   */
  async #ask(view, goal, signal) {
    const app = this.#app;
    const {aim, moves = 0} = partsOf(goal);
    const {name} = app.players.at(view.mover);
    this.#say(words.find[aim](name, moves));
    offerHint(app, signal, async (among, stop) => {
      const {result, keys} = await app.searcher.solve(view, goal, {signal, stop});
      const key = keys.find(({move}) => among.length === 0 || among.includes(move));
      if (result === 'unknown') return [];
      attempt.value = {start: view.start, path: [], isHelped: true};
      if (!key) setNote(moves && aim !== 'survive' ? this.#tooLate : words.notTheKey, 'wrong');
      return key ? [key.move] : [];
    });
    await app.ask(view, signal, (turn) => this.#credit(view, turn));
  }

  /**
   * For a problem whose answer is its first move.
   * @param {View} view
   * @param {Entry[]} problems
   * @param {boolean} isNew
   * @param {AbortSignal} signal
   */
  async #judge(view, problems, isNew, signal) {
    const {game, players, searcher} = this.#app;
    const [check] = view.path;
    const search = (/** @type {AbortSignal} */ stop) =>
      searcher.solve({start: view.start, path: []}, game.goal, {signal, stop, check});
    const solution = await withProgress(search, signal);
    const [value] = solution.checks ?? [];
    // Until it is complete, the search for the only defence may have too many keys.
    const hasTooMany = !solution.complete && partsOf(game.goal).aim === 'only';
    const isKey = solution.keys.some(({move}) => move === value.move);
    if (isKey && !hasTooMany) return this.#conclude(view, problems);
    const isRefuted = !isKey && value.result === 'loss' && solution.result === 'holds';
    if (!solution.complete && !isRefuted) return this.#offerToGoOn();
    if (solution.result === 'none') {
      return this.#fail(isNew, verdictOf(players.at(players.moverAt(0)).name, game.goal, solution));
    }
    const reply = solution.result === 'holds' && view.path.length === 1 && value.defence?.move;
    if (reply) this.#app.board.suggest([{move: reply, grade: 'blunder'}]);
    const answer =
      reply && words.answersWith(players.at(view.mover).name, players.ui.phrase(reply));
    this.#fail(isNew, `${words.notTheKey} (${valueText(value).long})`, answer || '');
  }

  #offerToGoOn() {
    this.#say(words.notSolved);
    setPrompt(
      '',
      button(words.goOn, () => this.#app.show()),
    );
  }

  /**
   * @param {View} view
   * @param {Turn} turn
   */
  #credit(view, turn) {
    if (!isOwnWork(view)) return;
    attempt.value = {start: view.start, path: [...view.path, this.#app.players.ui.moveOf(turn)]};
  }

  /**
   * @param {View} view
   * @param {Claim} claim
   * @param {boolean} isNew
   * @param {AbortSignal} signal
   */
  async #defend(view, claim, isNew, signal) {
    const app = this.#app;
    const defender = app.players.at(view.mover);
    setThinking(defender);
    const search = (/** @type {AbortSignal} */ stop) =>
      app.searcher.defend(view, claim, {signal, stop});
    const found = await withProgress(search, signal);
    describe(view, app.players);
    if (found.result === 'unknown') return this.#offerToGoOn();
    if (found.result === 'refuted') {
      app.board.suggest([{move: found.move, grade: 'blunder'}]);
      const answer = words.answersWith(defender.name, app.players.ui.phrase(found.move));
      return this.#fail(isNew, this.#tooLate, answer);
    }
    const turn = turnOf(view, found.defences[0].move);
    const reply = (/** @type {boolean} */ isUnasked) => {
      this.#credit(view, turn);
      app.play(view, turn, isUnasked);
    };
    if (app.state.isLive) return reply(true);
    this.#say(words.goodMove, 'right');
    setPrompt(
      '',
      button(words.playOn, () => reply(false)),
    );
  }

  /**
   * Opens the next problem that has no tick.
   * @param {Entry[]} problems
   */
  #nextButton(problems) {
    const isTicked = this.#ticks.read();
    const {start} = this.#app.game;
    const later = problems.slice(problems.findIndex(({position}) => position === start) + 1);
    const next = [...later, ...problems].find(({position}) => !isTicked(position));
    return next && button(words.nextProblem, () => this.#open(next), {class: 'primary'});
  }

  /**
   * "Solved!" stands only where the list has a tick.
   * @param {View} view
   * @param {Entry[]} problems
   */
  #conclude(view, problems) {
    const {goal} = this.#app.game;
    // A link may give a problem of the list a goal that is easier.
    const stated = problems.find(({position}) => position === view.start)?.goal ?? goal;
    const isAsHard = goal === stated || Number(goal) <= Number(stated);
    if (isAsHard && isOwnWork(view)) this.#ticks.add(view.start);
    const isTicked = this.#ticks.read();
    const isSolved = isTicked(view.start);
    this.#list.show(problems, view.start, isTicked);
    this.#say(isSolved ? words.solved : words.solutionSeen, isSolved ? 'right' : '');
    setPrompt(
      isSolved ? '' : words.howToEarnATick,
      this.#nextButton(problems),
      !isSolved && button(words.tryAgain, () => this.#startOver()),
    );
  }

  /**
   * @param {boolean} isNew
   * @param {string} why
   * @param {string} defence
   */
  #fail(isNew, why, defence = '') {
    const app = this.#app;
    const {path, players} = app;
    const lastTurn = (players.turnsIn(path.length) - 1) * players.count;
    const again = () => (isNew ? app.undo() : app.goTo(path.slice(0, lastTurn)));
    this.#say(why, 'wrong');
    setPrompt(defence, path.length > 0 && button(words.tryAgain, again, {class: 'primary'}));
  }

  /**
   * In the panel, and above the board, where a phone shows it.
   * @param {string} text
   * @param {string} cssClass
   */
  #say(text, cssClass = '') {
    this.#task.textContent = text;
    this.#task.className = `verdict ${cssClass}`;
    const title = this.#app.game.goal ? titleOf(this.#app.game.title) : '';
    setNote(title && !cssClass ? `${title}: ${text}` : text, `task ${cssClass}`);
  }

  #startOver() {
    attempt.value = null;
    this.#app.goTo([]);
  }

  /** @param {Entry} entry */
  #open(entry) {
    attempt.value = null;
    this.#app.begin(gameOf(entry), 'problems');
  }
}
