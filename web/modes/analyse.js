// The best lines as the engine finds them, and the course of the game.

import {button, checkbox, fill, html, row} from '../dom.js';
import {Graph} from '../parts/graph.js';
import {lineOf} from '../parts/line.js';
import {listMistakes} from '../parts/mistakes.js';
import {scoreText, sharesOf} from '../scores.js';
import {oncePerFrame} from '../waiting.js';
import {words} from '../words.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {import('../engine/searcher.js').Line} Line */
/** @typedef {import('../game.js').Step} Step */

// In milliseconds, in the order in which they run.
const FIRST_SEARCH = 400;
const REVIEW_OF_LAST_MOVE = 500;
const REVIEW_OF_OTHER_MOVE = 160;
const REVIEW_OF_MISSED_WIN = 2000;
const LONGEST_SEARCH = 120_000;

const LISTED_LINES = 7;
const LISTED_MOVES = 12;
const GRAPHED_PLIES = 400;

/**
 * @param {number} player of two
 * @param {number} chance that player's
 */
function chanceOfFirst(player, chance) {
  return player === 0 ? chance : 1 - chance;
}

export class Analyse {
  #app;
  #isOn = true;
  #bar = html('div', {class: 'bar', role: 'meter', 'aria-valuemin': 0, 'aria-valuemax': 100});
  #effort = html('small');
  #lines = html('ol', {class: 'lines'});
  #review = html('div', {class: 'stack'});
  #graph = new Graph((step) => this.#app.goTo(step));

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    const toggle = checkbox(words.engine, true, (checked) => {
      this.#isOn = checked;
      app.show();
    });
    const parts = [
      row(toggle, this.#effort),
      this.#bar,
      this.#lines,
      this.#graph.element,
      this.#review,
    ];
    this.panel = html('div', {class: 'stack'}, ...parts);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async run(view, signal) {
    const app = this.#app;
    fill(this.#lines);
    fill(this.#effort);
    fill(this.#review, ...listMistakes(app));
    this.#bar.hidden = !this.#isOn || view.over || app.game.players === 1;
    this.#drawGraph();
    if (this.#isOn) app.guard(() => this.#think(view, signal), signal);
    if (!view.over) app.play(await app.ask(view, signal));
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #think(view, signal) {
    const app = this.#app;
    const {now} = app.game;
    const show = oncePerFrame((/** @type {Line[]} */ lines) => this.#show(view, lines), signal);
    let depth = 0;
    const onLines = (/** @type {Line[]} */ lines) => {
      // The second search starts from depth 1, and must not replace deeper lines.
      if (lines[0].depth >= depth || lines[0].proved) show(lines);
    };
    const job = {signal, lines: app.ui.linesOf(view), onLines};
    if (!view.over) depth = (await app.searcher.think(now, FIRST_SEARCH, job))[0].depth;
    await this.#reviewGame(signal);
    if (view.over) return;
    await app.searcher.think(now, Infinity, {...job, stop: AbortSignal.timeout(LONGEST_SEARCH)});
    const thinkOn = () => {
      app.guard(() => app.searcher.think(now, Infinity, job), signal);
      more.remove();
    };
    const more = button(words.thinkOn, thinkOn);
    await new Promise(requestAnimationFrame);
    if (!signal.aborted) this.#effort.append(' ', more);
  }

  /** @param {AbortSignal} signal */
  async #reviewGame(signal) {
    const {now, players} = this.#app.game;
    if (players !== 2) return;
    if (now.parent) await this.#reviewMoves([now], REVIEW_OF_LAST_MOVE, signal);
    const steps = now.end().path().slice(1).slice(-GRAPHED_PLIES);
    await this.#reviewMoves(steps, REVIEW_OF_OTHER_MOVE, signal);
    for (const step of steps) {
      // The search has seen a win that this move gives up, but the solver needs more time.
      const isUnproved =
        step.review?.best_chance === 1 && step.review.loss > 0 && !step.review.missed_win;
      if (isUnproved) await this.#reviewMoves([step], REVIEW_OF_MISSED_WIN, signal);
    }
  }

  /**
   * @param {Step[]} steps of one line, in order; those that have had this much time are skipped
   * @param {number} milliseconds for each
   * @param {AbortSignal} signal
   */
  async #reviewMoves(steps, milliseconds, signal) {
    const app = this.#app;
    const needsReview = (/** @type {Step} */ step) => step.reviewTime < milliseconds;
    const [first, last] = [steps.find(needsReview), steps.findLast(needsReview)];
    if (!first || !last) return;
    const path = last.path();
    const onReview = (/** @type {import('../engine/searcher.js').Review} */ review) => {
      const [before, step] = path.slice(review.ply - 1);
      if (!needsReview(step)) return;
      step.review = review;
      step.reviewTime = milliseconds;
      const mover = app.game.moverAt(before);
      before.chance ??= chanceOfFirst(mover, review.best_chance);
      step.chance ??= chanceOfFirst(mover, review.chance);
      this.#drawGraph();
    };
    await app.searcher.review({first, last, milliseconds}, {signal, onReview});
    // Only now, since a button that is replaced between press and release is not clicked.
    app.onChange();
    fill(this.#review, ...listMistakes(app));
  }

  /**
   * @param {View} view
   * @param {Line[]} lines
   */
  #show(view, lines) {
    const app = this.#app;
    const {game} = app;
    const distinct = lines.filter(
      (line, i) => lines.findIndex(({moves}) => moves[0] === line.moves[0]) === i,
    );
    app.board.suggest(
      distinct.flatMap((line) =>
        app.ui
          .turnsFor(view, line.moves[0])
          .map((turn) => ({turn, grade: line.grade, label: scoreText(line).short})),
      ),
    );
    const items = distinct.slice(0, LISTED_LINES).map((line, i) => {
      const score = html('span', {class: `value ${line.grade}`}, scoreText(line).long);
      const moves = line.moves.slice(0, LISTED_MOVES);
      return html('li', {}, score, lineOf(app, game.now, moves, `${i}`));
    });
    // A button that is replaced between press and release is not clicked.
    if (!this.#lines.matches(':active')) fill(this.#lines, ...items);
    fill(this.#effort, words.depth(lines[0].depth, lines[0].nodes));
    this.#drawBar(view, lines[0]);
    if (game.players === 2) game.now.chance = chanceOfFirst(view.mover, lines[0].chance);
    this.#drawGraph();
  }

  /**
   * On the left is the first of two players, or else the mover.
   * @param {View} view
   * @param {Line} best
   */
  #drawBar({mover}, best) {
    const app = this.#app;
    const isTwoPlayers = app.game.players === 2;
    const shares = sharesOf(best);
    if (isTwoPlayers && mover === 1) shares.reverse();
    const left = app.seat(isTwoPlayers ? 0 : mover);
    const right = isTwoPlayers ? app.seat(1) : {name: words.others, cssClass: 'others'};
    this.#bar.style.setProperty('--share', `${shares[0]}%`);
    this.#bar.setAttribute('aria-valuenow', `${shares[0]}`);
    this.#bar.setAttribute('aria-label', words.chanceOf(left.name));
    fill(
      this.#bar,
      html(
        'div',
        {},
        html('span', {}, `${left.name} ${shares[0]}%`),
        html('span', {}, `${shares[1]}% ${right.name}`),
      ),
      html('div', {class: `track ${right.cssClass}`}, html('div', {class: left.cssClass})),
    );
  }

  #drawGraph() {
    const app = this.#app;
    const {now} = app.game;
    if (app.game.players !== 2) return this.#graph.draw([], now, []);
    this.#graph.draw(now.end().path(), now, [app.seat(0).cssClass, app.seat(1).cssClass]);
  }
}
