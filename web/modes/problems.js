// Problems to try: the person attacks, and the engine finds the best defence.

import {turnOf} from '../app.js';
import {button, fill, html, row} from '../dom.js';
import {Game} from '../game.js';
import {chip, uiOf} from '../game_ui.js';
import {setPrompt, setStatus} from '../prompt.js';
import {Stored} from '../storage.js';
import {words} from '../words.js';

/** @typedef {import('../library.js').Entry} Entry */
/** @typedef {import('../engine/rules.js').View} View */

/** By their position strings. */
const solved = new Stored('solved', /** @type {string[]} */ ([]));

export class Problems {
  #app;
  #library;
  #task = html('div', {class: 'stack', 'aria-live': 'polite'});
  #list = html('div', {class: 'stack'});
  panel = html('div', {class: 'stack'}, this.#task, this.#list);

  /**
   * @param {import('../app.js').App} app
   * @param {import('../library.js').Library} library
   */
  constructor(app, library) {
    this.#app = app;
    this.#library = library;
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} isNew
   */
  async run(view, signal, isNew) {
    const app = this.#app;
    const {start, goal, now} = app.game;
    const problems = await this.#library.problems();
    signal.throwIfAborted();
    const attacker = app.game.moverAt(app.game.root);
    const moves = (goal ?? 0) - Math.ceil(now.ply / app.game.players);
    const hasWon = Boolean(goal) && view.winner === attacker && moves >= 0 && now.ply > 0;
    if (hasWon && isNew) solved.value = [...new Set([...solved.value, start])];
    this.#showList(problems);
    if (!goal) return this.#say(words.pickAProblem);
    if (hasWon) {
      const later = problems.slice(problems.findIndex(({position}) => position === start) + 1);
      const next = [...later, ...problems].find(({position}) => !solved.value.includes(position));
      const onward = next && button(words.nextProblem, () => this.#open(next), {class: 'primary'});
      this.#say(words.solved, 'right');
      return setPrompt('', onward);
    }
    if (view.over || moves < 0 || (moves === 0 && view.mover === attacker)) return this.#fail();
    if (view.mover !== attacker) return this.#defend(view, {attacker, moves}, isNew, signal);
    const hint = async () => {
      const {keys} = await app.searcher.solve(now, moves, {signal});
      if (keys.length === 0) return this.#fail();
      app.board.suggest([{turn: turnOf(view, keys[0].move), grade: 'best'}]);
    };
    this.#say(words.findWin(app.seat(attacker).name, moves));
    this.#task.append(
      row(
        button(words.hint, () => app.guard(hint, signal)),
        button(words.restart, () => app.goTo(app.game.root)),
      ),
    );
    app.play(await app.ask(view, signal));
  }

  /**
   * @param {View} view
   * @param {{attacker: number, moves: number}} claim
   * @param {boolean} isNew
   * @param {AbortSignal} signal
   */
  async #defend(view, claim, isNew, signal) {
    const app = this.#app;
    const {now} = app.game;
    const seat = app.seat(view.mover);
    setStatus(chip(seat), html('span', {class: 'busy'}, words.thinks(seat.name)));
    const found = await app.searcher.defend(now, claim, {signal});
    setStatus(chip(seat), words.toMove(seat.name));
    if (found.result === 'unknown') return this.#say(words.notSolved);
    if (found.result === 'refuted') {
      app.board.suggest([{turn: turnOf(view, found.move), grade: 'blunder'}]);
      return this.#fail(words.refutedBy(seat.name, app.ui.phrase(found.move)));
    }
    const reply = () => app.play(turnOf(view, found.defences[0].move));
    if (isNew || now.children.length === 0) return reply();
    this.#say(words.goodMove, 'right');
    setPrompt('', button(words.playOn, reply));
  }

  /** @param {string} why */
  #fail(why = words.notInTime) {
    const app = this.#app;
    const tried = app.game.now
      .path()
      .findLast(({ply}) => (ply - 1) % app.game.players === 0 && ply > 0);
    const again = () => {
      tried?.remove();
      app.goTo(tried?.parent);
    };
    this.#say(why, 'wrong');
    setPrompt('', tried && button(words.tryAgain, again, {class: 'primary'}));
  }

  /**
   * @param {string} text
   * @param {string} cssClass
   */
  #say(text, cssClass = '') {
    fill(this.#task, html('p', {class: `verdict ${cssClass}`}, text));
  }

  /** @param {Entry} entry */
  #open(entry) {
    this.#app.open(Game.of(entry), 'problems');
  }

  /** @param {Entry[]} problems */
  #showList(problems) {
    const done = new Set(solved.value);
    const games = [...new Set(problems.map(({game}) => game))];
    const groups = games.flatMap((game) => {
      const own = problems.filter((entry) => entry.game === game);
      const tiles = own.map((entry, i) => {
        const isDone = done.has(entry.position);
        const task = words.winIn(entry.goal ?? 0);
        const label = [
          html('strong', {}, `${i + 1}${isDone ? ' ✓' : ''}`),
          html('small', {}, task),
        ];
        return button(label, () => this.#open(entry), {
          class: isDone && 'done',
          'data-key': entry.position,
          'aria-label': [entry.title, task, isDone && words.solved].filter(Boolean).join(', '),
          'aria-current': `${entry.position === this.#app.game.start}`,
        });
      });
      return [html('h2', {}, uiOf(game).name), html('div', {class: 'problems'}, ...tiles)];
    });
    fill(this.#list, ...groups);
    const current = this.#list.querySelector('[aria-current=true]');
    if (current instanceof HTMLElement) current.parentElement?.scrollTo(0, current.offsetTop - 60);
  }
}
