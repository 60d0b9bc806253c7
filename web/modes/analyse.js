// The best lines as the engine finds them, and the course of the game.

import {button, checkbox, fill, html, row} from '../dom.js';
import {lineOf} from '../parts/line.js';
import {scoreText, sharesOf} from '../scores.js';
import {oncePerFrame} from '../waiting.js';
import {words} from '../words.js';
import {GameReview} from './review.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {import('../engine/searcher.js').Line} Line */

// In milliseconds. The game is reviewed between these two.
const FIRST_SEARCH = 400;
const LONGEST_SEARCH = 120_000;

const LISTED_LINES = 7;
const LISTED_MOVES = 12;

export class Analyse {
  #app;
  #review;
  #isOn = true;
  #bar = html('div', {class: 'bar', role: 'meter', 'aria-valuemin': 0, 'aria-valuemax': 100});
  #effort = html('small');
  #legend = html('small', {}, words.legend);
  #lines = html('ol', {class: 'lines'});

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    this.#review = new GameReview(app);
    const toggle = checkbox(words.engine, true, (checked) => {
      this.#isOn = checked;
      app.show();
    });
    const parts = [
      row(toggle, this.#effort),
      this.#review.graph,
      this.#bar,
      this.#lines,
      this.#review.element,
      this.#legend,
    ];
    this.panel = html('div', {class: 'stack analysis'}, ...parts);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async run(view, signal) {
    const app = this.#app;
    const {players} = app;
    fill(this.#lines);
    fill(this.#effort);
    // The room for the lines is kept while they come and go, so that nothing beneath them moves.
    const room = Math.min(players.ui.linesOf(view.board), LISTED_LINES);
    this.#lines.style.setProperty('--lines', `${room}`);
    this.#lines.hidden = view.over;
    this.#bar.hidden = view.over || players.count === 1;
    this.#legend.hidden = view.over || view.board.size.length === 0;
    this.#bar.style.visibility = 'hidden';
    this.#review.draw();
    if (this.#isOn) app.guard(() => this.#think(view, signal), signal);
    if (!view.over) await app.ask(view, signal);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #think(view, signal) {
    const app = this.#app;
    const show = oncePerFrame((/** @type {Line[]} */ lines) => this.#show(view, lines), signal);
    let depth = 0;
    const onLines = (/** @type {Line[]} */ lines) => {
      // The second search starts from depth 1, and must not replace deeper lines.
      if (lines[0].depth >= depth || lines[0].proved) show(lines);
    };
    const job = {signal, lines: app.players.ui.linesOf(view.board), onLines};
    if (!view.over) depth = (await app.searcher.think(view, FIRST_SEARCH, job))[0].depth;
    await this.#review.run(signal);
    if (view.over) return;
    await app.searcher.think(view, Infinity, {...job, stop: AbortSignal.timeout(LONGEST_SEARCH)});
    const thinkOn = () => {
      app.guard(() => app.searcher.think(view, Infinity, job), signal);
      more.remove();
    };
    const more = button(words.thinkOn, thinkOn);
    await new Promise(requestAnimationFrame);
    if (!signal.aborted) this.#effort.append(' ', more);
  }

  /**
   * @param {View} view
   * @param {Line[]} lines
   */
  #show(view, lines) {
    const app = this.#app;
    const distinct = lines.filter(
      (line, i) => lines.findIndex(({moves}) => moves[0] === line.moves[0]) === i,
    );
    app.board.suggest(
      distinct.map((line) => ({
        move: line.moves[0],
        grade: line.grade,
        label: scoreText(line).short,
      })),
    );
    const items = distinct.slice(0, LISTED_LINES).map((line, i) => {
      const score = html('span', {class: `value ${line.grade}`}, scoreText(line).long);
      return html('li', {}, score, lineOf(app, view, line.moves.slice(0, LISTED_MOVES), `${i}`));
    });
    // A button that is replaced between press and release is not clicked.
    if (!this.#lines.matches(':active')) fill(this.#lines, ...items);
    fill(this.#effort, words.depth(lines[0].depth, lines[0].nodes));
    this.#drawBar(view, lines[0]);
    this.#review.learn(view, distinct);
  }

  /**
   * On the left is the first of two players, or else the mover.
   * @param {View} view
   * @param {Line} best
   */
  #drawBar({mover}, best) {
    const {players} = this.#app;
    const isTwoPlayers = players.count === 2;
    const shares = sharesOf(best);
    if (isTwoPlayers && mover === 1) shares.reverse();
    const left = players.at(isTwoPlayers ? 0 : mover);
    const right = isTwoPlayers ? players.at(1) : {name: words.others, cssClass: 'others'};
    this.#bar.style.visibility = '';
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
}
