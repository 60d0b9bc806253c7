// Problems to try: the person attacks, and the engine finds the best defence.

import {button, fill, html, row} from '../dom.js';
import {turnOf} from '../engine/rules.js';
import {uiOf} from '../game_ui.js';
import {gameOf} from '../model/game.js';
import {Stored} from '../model/storage.js';
import {Ticks} from '../model/ticks.js';
import {startsWith} from '../model/tree.js';
import {offerHint} from '../parts/hint.js';
import {describe, setNote, setPrompt, setThinking, withProgress} from '../prompt.js';
import {titleOf, words} from '../words.js';

/** @typedef {import('../library.js').Entry} Entry */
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
  #list = html('div', {class: 'stack'});
  #listed = '';
  panel = html('div', {class: 'stack'}, this.#task, this.#restart, this.#list);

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
    const {players} = app;
    const {goal = 0} = app.game;
    const problems = await this.#library.problems();
    signal.throwIfAborted();
    const attacker = players.moverAt(0);
    const moves = goal - Math.ceil(view.path.length / players.count);
    const hasWon = goal > 0 && view.winner === attacker && moves >= 0 && view.path.length > 0;
    // A link may give a problem of the list a goal that is easier.
    const stated = problems.find(({position}) => position === view.start)?.goal ?? goal;
    if (hasWon && goal <= stated && isOwnWork(view)) this.#ticks.add(view.start);
    this.#showList(problems);
    this.#restart.hidden = !goal;
    if (!goal) {
      setPrompt('', this.#nextButton(problems));
      return this.#say(words.pickAProblem);
    }
    if (hasWon) return this.#conclude(problems);
    if (view.over || moves < 0 || (moves === 0 && view.mover === attacker))
      return this.#fail(isNew);
    if (view.mover !== attacker) return this.#defend(view, {attacker, moves}, isNew, signal);
    this.#say(words.findWin(players.at(attacker).name, moves));
    offerHint(app, signal, async (among, stop) => {
      const {result, keys} = await app.searcher.solve(view, moves, {signal, stop});
      const key = keys.find(({move}) => among.length === 0 || among.includes(move));
      if (result === 'unknown') return undefined;
      attempt.value = {start: view.start, path: [], isHelped: true};
      if (!key) setNote(words.notInTime, 'wrong');
      return key?.move;
    });
    await app.ask(view, signal, (turn) => this.#credit(view, turn));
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
   * @param {{attacker: number, moves: number}} claim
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
    if (found.result === 'unknown') {
      this.#say(words.notSolved);
      return setPrompt(
        '',
        button(words.goOn, () => app.show()),
      );
    }
    if (found.result === 'refuted') {
      app.board.suggest([{move: found.move, grade: 'blunder'}]);
      return this.#fail(isNew, words.answersWith(defender.name, app.players.ui.phrase(found.move)));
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
   * @param {Entry[]} problems
   */
  #conclude(problems) {
    const isSolved = this.#ticks.read()(this.#app.game.start);
    this.#say(isSolved ? words.solved : words.solutionSeen, isSolved ? 'right' : '');
    setPrompt(
      isSolved ? '' : words.howToEarnATick,
      this.#nextButton(problems),
      !isSolved && button(words.tryAgain, () => this.#startOver()),
    );
  }

  /**
   * @param {boolean} isNew
   * @param {string} defence
   */
  #fail(isNew, defence = '') {
    const app = this.#app;
    const {path, players} = app;
    const lastTurn = (Math.ceil(path.length / players.count) - 1) * players.count;
    const again = () => (isNew ? app.undo() : app.goTo(path.slice(0, lastTurn)));
    this.#say(words.notInTime, 'wrong');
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

  /** @param {Entry[]} problems */
  #showList(problems) {
    const isTicked = this.#ticks.read();
    const {start} = this.#app.game;
    const listed = [start, ...problems.map(({position}) => isTicked(position))].join();
    if (listed === this.#listed) return;
    this.#listed = listed;
    const games = [...new Set(problems.map(({game}) => game))];
    const groups = games.flatMap((game) => {
      const own = problems.filter((entry) => entry.game === game);
      const tiles = own.map((entry, i) => {
        const isDone = isTicked(entry.position);
        const task = words.winIn(entry.goal ?? 0);
        const label = [
          html('strong', {}, `${i + 1}${isDone ? ' ✓' : ''}`),
          html('small', {}, task),
        ];
        const spoken = [titleOf(entry.title ?? ''), task, isDone && words.solved];
        return button(label, () => this.#open(entry), {
          class: isDone && 'done',
          'data-key': entry.position,
          'aria-label': spoken.filter(Boolean).join(', '),
          'aria-current': `${entry.position === start}`,
        });
      });
      return [html('h2', {}, uiOf(game).name), html('div', {class: 'problems'}, ...tiles)];
    });
    fill(this.#list, ...groups);
    const current = this.#list.querySelector('[aria-current=true]');
    if (current instanceof HTMLElement) current.parentElement?.scrollTo(0, current.offsetTop - 60);
  }
}
