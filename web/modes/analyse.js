// The best lines as the engine finds them, and the course of the game.

import {button, checkbox, fill, html, row} from '../dom.js';
import {Graph} from '../parts/graph.js';
import {lineOf} from '../parts/line.js';
import {findMissedWins, listMistakes} from '../parts/review.js';
import {chanceOf, percent, scoreText, toneBeside} from '../scores.js';
import {oncePerFrame} from '../waiting.js';
import {words} from '../words.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {import('../engine/searcher.js').Line} Line */
/** @typedef {import('../game.js').Step} Step */

// In milliseconds: a first short search, each other position of the graph, and then the search proper.
const FIRST_SEARCH = 400;
const EACH_OTHER = 80;
const LONGEST_SEARCH = 120_000;

const LISTED_LINES = 7;
const LISTED_MOVES = 12;
const GRAPHED_PLIES = 400;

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
    this.#bar.hidden = !this.#isOn || view.over || app.players === 1;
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
      // A search that starts again shall not replace what the last one knew.
      if (lines[0].depth >= depth || lines[0].proved) show(lines);
    };
    const job = {signal, lines: app.ui.linesOf(view), onLines};
    if (!view.over) depth = (await app.searcher.think(now, FIRST_SEARCH, job))[0].depth;
    await this.#rateGame(signal);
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
  async #rateGame(signal) {
    const app = this.#app;
    const {start, now} = app.game;
    if (app.players !== 2) return;
    for (const step of now.end().path().slice(-GRAPHED_PLIES).reverse()) {
      if (step.chance !== undefined) continue;
      const [best] = await app.searcher.think(step, EACH_OTHER, {signal});
      if (best) {
        this.#note(step, best);
      } else {
        const {winner} = await app.rules.view(start, step.moves(), signal);
        step.chance = winner === null ? 0.5 : 1 - winner;
      }
      this.#drawGraph();
    }
    app.onChange();
    await findMissedWins(app, signal);
    fill(this.#review, ...listMistakes(app));
  }

  /**
   * @param {Step} step
   * @param {Line} best
   */
  #note(step, best) {
    const chance = chanceOf(best, 2);
    step.best = best;
    step.chance = this.#app.moverAt(step) === 0 ? chance : 1 - chance;
  }

  /**
   * @param {View} view
   * @param {Line[]} lines
   */
  #show(view, lines) {
    const app = this.#app;
    const {players, game} = app;
    const rated = lines
      .filter((line, i) => lines.findIndex(({moves}) => moves[0] === line.moves[0]) === i)
      .map((line) => ({line, grade: toneBeside(lines[0], line, players)}));
    app.board.suggest(
      rated.flatMap(({line, grade}) =>
        app.ui
          .turnsFor(view, line.moves[0])
          .map((turn) => ({turn, grade, label: scoreText(line, players).short})),
      ),
    );
    const items = rated.slice(0, LISTED_LINES).map(({line, grade}, i) => {
      const score = html('span', {class: `value ${grade}`}, scoreText(line, players).long);
      return html(
        'li',
        {},
        score,
        lineOf(app, game.now, line.moves.slice(0, LISTED_MOVES), `${i}`),
      );
    });
    // A button that is replaced between press and release is not clicked.
    if (!this.#lines.matches(':active')) fill(this.#lines, ...items);
    fill(this.#effort, words.depth(lines[0].depth, lines[0].nodes));
    this.#drawBar(view, lines[0]);
    if (players === 2) this.#note(game.now, lines[0]);
    this.#drawGraph();
  }

  /**
   * Between two, the first player is on the left; among more, the mover.
   * @param {View} view
   * @param {Line} best
   */
  #drawBar({mover}, best) {
    const app = this.#app;
    const isTwoPlayers = app.players === 2;
    const own = chanceOf(best, app.players);
    const chance = isTwoPlayers && mover === 1 ? 1 - own : own;
    const left = app.seat(isTwoPlayers ? 0 : mover);
    const right = isTwoPlayers ? app.seat(1) : {name: words.others, cssClass: 'others'};
    const text = (/** @type {number} */ share) =>
      best.mate === null ? percent(share) : `${100 * share}%`;
    this.#bar.style.setProperty('--share', `${100 * chance}%`);
    this.#bar.setAttribute('aria-valuenow', `${Math.round(100 * chance)}`);
    this.#bar.setAttribute('aria-label', words.chanceOf(left.name));
    fill(
      this.#bar,
      html(
        'div',
        {},
        html('span', {}, `${left.name} ${text(chance)}`),
        html('span', {}, `${text(1 - chance)} ${right.name}`),
      ),
      html('div', {class: `track ${right.cssClass}`}, html('div', {class: left.cssClass})),
    );
  }

  #drawGraph() {
    const app = this.#app;
    const {now} = app.game;
    if (app.players !== 2) return this.#graph.draw([], now, []);
    this.#graph.draw(now.end().path(), now, [app.seat(0).cssClass, app.seat(1).cssClass]);
  }
}
