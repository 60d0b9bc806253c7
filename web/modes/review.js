// Reviews the main line of a game for two, and shows its graph and its mistakes.
//
// Each move is reviewed once, whichever position is shown, so stepping changes no verdict. Only a
// proof takes a mark back.

import {button, fill, html, row} from '../dom.js';
import {faultIn, findingsOn} from '../model/reviews.js';
import {mainLine, startsWith} from '../model/tree.js';
import {Graph} from '../parts/graph.js';
import {buttonTable} from '../parts/table.js';
import {words} from '../words.js';

/** @typedef {import('../engine/rules.js').View} View */

// In milliseconds. A move is marked only if the longer search finds fault with it too.
const FIRST_LOOK = 250;
const SECOND_LOOK = 1500;

const REVIEWED_PLIES = 400;

export class GameReview {
  #app;
  #graph = new Graph((ply) => this.#app.goTo(this.#line.slice(0, ply)));
  #progress = html('progress');
  #stop = new AbortController();
  #toggle = button(words.stop, () => this.#stopOrResume());
  #control = row(html('small', {}, words.reviewing), this.#progress, this.#toggle);
  #mistakes = html('div', {class: 'stack'});
  #listed = '';
  graph = this.#graph.element;
  element = html('div', {class: 'stack'}, this.#control, this.#mistakes);

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    this.#control.classList.add('progress');
  }

  get #line() {
    return this.#app.players.count === 2 ? mainLine(this.#app.game.tree) : [];
  }

  get #findings() {
    return findingsOn({start: this.#app.game.start, path: this.#line});
  }

  /** The plies that are still to be reviewed. */
  get #open() {
    const plies = this.#findings.map(({review}, ply) => (review ? 0 : ply));
    return plies.slice(-REVIEWED_PLIES).filter(Boolean);
  }

  /** @param {AbortSignal} signal */
  async run(signal) {
    const {searcher, game} = this.#app;
    const [line, findings, stop] = [this.#line, this.#findings, this.#stop.signal];
    for (const ply of this.#open) {
      const place = {start: game.start, path: line.slice(0, ply)};
      let review = stop.aborted ? null : await searcher.review(place, FIRST_LOOK, {signal, stop});
      // The search may also have seen a win that the solver had no time to prove.
      if (review?.mark || (review?.best_chance === 1 && review.loss > 0)) {
        review = await searcher.review(place, SECOND_LOOK, {signal, stop});
      }
      if (!review) return;
      if (review.mark && !review.missed_win) await this.#tryToClear(place, {signal, stop});
      if (stop.aborted) return;
      findings[ply].review = review;
      findings[ply].chance = this.#forFirst(ply - 1, review.chance);
      if (ply === 1) findings[0].chance = this.#forFirst(0, review.best_chance);
      this.draw();
    }
  }

  /**
   * Analyses the position before a marked move, as stepping there would.
   * @param {import('../model/game.js').Place} place after the move
   * @param {import('../engine/searcher.js').Job} job
   */
  async #tryToClear({start, path}, job) {
    const {rules, searcher, players} = this.#app;
    const view = await rules.view({start, path: path.slice(0, -1)}, job.signal);
    const lines = players.ui.linesOf(view.board);
    this.learn(view, await searcher.think(view, SECOND_LOOK, {...job, lines}));
  }

  /**
   * Takes what the analysis has proved about the moves of a position.
   * @param {View} view
   * @param {import('../engine/searcher.js').Line[]} lines
   */
  learn(view, lines) {
    const [best] = lines;
    const here = findingsOn(view)[view.path.length];
    if (!best.proved && best.mate === null) return;
    for (const [move, findings] of here.after) {
      const named = view.turns.find(({input}) => input === move)?.move ?? move;
      const line = lines.find(({moves}) => moves[0] === named);
      const wins = (line?.mate ?? 0) > 0;
      const allLose = best.proved && (best.mate ?? 0) < 0;
      const isAsGood = best.proved && line?.proved && line.chance === best.chance;
      if (wins || allLose || isAsGood) findings.isProvedSound = true;
    }
    this.draw();
  }

  draw() {
    const {players, path} = this.#app;
    const [line, findings, open] = [this.#line, this.#findings, this.#open];
    const fork = path.findIndex((move, ply) => move !== line[ply]);
    const colours = [0, 1].map((seat) => players.at(seat).cssClass);
    const chances = findings.map(({chance}) => chance);
    this.#graph.draw(chances, startsWith(line, path) ? path.length : fork, colours);
    this.#control.hidden = open.length === 0;
    this.#progress.max = Math.min(line.length, REVIEWED_PLIES) || 1;
    this.#progress.value = this.#progress.max - open.length;
    this.#toggle.textContent = this.#stop.signal.aborted ? words.goOn : words.stop;
    this.#listMistakes();
  }

  /** A click goes to the position before the mistake, to try again. */
  #listMistakes() {
    const app = this.#app;
    const line = this.#line;
    const faults = this.#findings.flatMap((findings) => faultIn(findings) ?? []);
    // A button that is replaced between press and release is not clicked.
    const listed = JSON.stringify([faults, line]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    app.notify();
    const rows = faults.map(({ply, mark, loss, line: better, missed_win: missed}) => ({
      key: ply,
      cells: [
        `${app.players.numberOf(ply)} ${line[ply - 1]}${mark}`,
        `${missed ? words.winIn(missed.moves) : words.better}: ${app.players.ui.phraseLine(better)}`,
        `−${Math.round(100 * loss)}%`,
      ],
      act: () => app.goTo(line.slice(0, ply - 1)),
    }));
    const table = buttonTable('mistakes', rows);
    fill(this.#mistakes, ...(rows.length > 0 ? [html('h2', {}, words.mistakes), table] : []));
  }

  #stopOrResume() {
    if (!this.#stop.signal.aborted) {
      this.#stop.abort();
      return this.draw();
    }
    this.#stop = new AbortController();
    this.#app.show();
  }

  /**
   * @param {number} ply the moves made
   * @param {number} chance that of the player to move then
   */
  #forFirst(ply, chance) {
    return this.#app.players.moverAt(ply) === 0 ? chance : 1 - chance;
  }
}
