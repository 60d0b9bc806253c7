// Shows the person's rating while the engine follows it, and reports what happens in his game.

import {button, fill, html, row} from '../dom.js';
import {Ratings} from '../model/ratings.js';
import {ratedSeat} from '../model/seats.js';
import {words} from '../words.js';
import {showDialog} from './dialog.js';

/** @typedef {import('../engine/rules.js').Standing} Standing */
/** @typedef {import('../engine/rules.js').View} View */

export class RatingBox {
  element = html('div', {class: 'rating', hidden: true});
  #app;
  #ratings;
  #restart;
  /** @type {{address: string, standing: Promise<Standing>} | null} */
  #lastTurn = null;

  /**
   * @param {import('../app.js').App} app
   * @param {() => void} restart begins the next game
   */
  constructor(app, restart) {
    this.#app = app;
    this.#ratings = new Ratings(app.rules);
    this.#restart = restart;
    let studied = '';
    app.listeners.push(() => {
      // In the other modes, the engine says what it thinks of the game.
      const isStudy = app.mode !== 'play' && app.mode !== 'setup' && app.players.count > 0;
      const address = isStudy ? app.history.address : '';
      if (address && address !== studied) this.report('help');
      studied = address;
    });
  }

  /**
   * Something that has just happened in the present position.
   * @param {import('../engine/rules.js').RatingEvent} event
   */
  report(event) {
    const app = this.#app;
    if (ratedSeat(app.game.seats) === null) return;
    const standing = this.#ratings.report(this.#sitting(app.game.seats), event);
    if (event === 'turn') this.#lastTurn = {address: app.history.address, standing};
    standing.catch(() => {}); // `show` meets the same fault, and tells the person.
  }

  /**
   * Fills the box for the position that is shown.
   * @param {View} view
   * @param {string[]} seats
   * @param {AbortSignal} signal
   */
  async show(view, seats, signal) {
    // It must be there even if the engine refuses what the browser has kept.
    if (!this.element.hasChildNodes()) fill(this.element, this.#resetButton());
    const standing = await this.#ratings.report(this.#sitting(seats), 'none');
    signal.throwIfAborted();
    const {rating, counts, levels} = standing;
    const distances = levels.map((elo) => Math.abs(elo - rating.elo));
    const level = distances.indexOf(Math.min(...distances)) + 1;
    const mayResign = counts !== 'none' && !view.over && view.path.length >= seats.length;
    fill(
      this.element,
      html(
        'p',
        {},
        html('strong', {}, words.yourRating(rating.elo)),
        ' ',
        words.ratingAfter(rating.games, level),
      ),
      !view.over && html('small', {}, words.ratingCounts[counts]),
      row(
        button(words.resign, () => this.#resign(), {disabled: !mayResign}),
        this.#resetButton(),
      ),
    );
    return standing;
  }

  /** What the turn that has just ended the game has done to the rating. Empty after any other. */
  async verdict() {
    if (this.#lastTurn?.address !== this.#app.history.address) return '';
    const {rating, change} = await this.#lastTurn.standing;
    return change
      ? words.ratingMoved(rating.elo - change, rating.elo)
      : words.ratingStays(rating.elo);
  }

  /** @param {string[]} seats */
  #sitting(seats) {
    const {game, path, players} = this.#app;
    return {start: game.start, path, kind: players.kind, seats};
  }

  #resign() {
    this.report('resign');
    this.#restart();
  }

  #resetButton() {
    const app = this.#app;
    const reset = async () => {
      await this.#ratings.reset(app.players.kind);
      this.#lastTurn = null;
      app.show();
    };
    return button(words.resetRating, () => {
      const confirm = () => {
        dialog.close();
        app.guard(reset);
      };
      const dialog = showDialog(
        words.resetRating,
        html('p', {}, words.whatResetDoes),
        row(button(words.reset, confirm, {class: 'primary'})),
      );
    });
  }
}
