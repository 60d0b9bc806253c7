// A game between people and the engine.

import {turnOf} from '../app.js';
import {button, checkbox, fill, html, select} from '../dom.js';
import {Game, TOP_LEVEL} from '../game.js';
import {chip} from '../game_ui.js';
import {chosenSeats, gameTiles, moreGames} from '../parts/new_game.js';
import {setPrompt, setStatus} from '../prompt.js';
import {Stored} from '../storage.js';
import {pause, until} from '../waiting.js';
import {words} from '../words.js';

/** @typedef {import('../engine/rules.js').View} View */
/** @typedef {import('../game.js').Step} Step */

// In milliseconds. Low levels take far less than the maximum.
const MOST_FOR_A_MOVE = 2000;
const LEAST_FOR_A_MOVE = 250;
const FOR_A_HINT = 700;

const coached = new Stored('coach', false);

export class Play {
  #app;
  #library;
  #more = html('div');
  #seats = html('div', {class: 'seats'});
  #actions = html('div', {class: 'row first'});
  #seatsShown = '';

  /**
   * @param {import('../app.js').App} app
   * @param {import('../library.js').Library} library
   */
  constructor(app, library) {
    this.#app = app;
    this.#library = library;
    const coach = checkbox(words.coach, coached.value, (checked) => (coached.value = checked));
    const choice = html(
      'div',
      {class: 'stack first'},
      html('h2', {}, words.newGame),
      gameTiles(app),
      this.#more,
    );
    this.panel = html('div', {class: 'stack'}, this.#actions, this.#seats, coach, choice);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} isNew
   */
  async run(view, signal, isNew) {
    const app = this.#app;
    const {game} = app;
    game.fillSeats(app.game.players, view.over ? game.moverAt(game.root) : view.mover);
    app.save();
    this.#showSeats();
    this.#showActions(view, signal);
    if (!this.#more.firstChild) app.guard(() => this.#showBoards());
    const level = game.levelOf(view.mover);
    const lastWasAPerson = game.now.parent && !game.levelOf(app.game.moverAt(game.now.parent));
    if (view.over) {
      setPrompt(
        '',
        button(words.playAgain, () => this.#restart(), {class: 'primary'}),
      );
      return;
    }
    if (isNew && coached.value && lastWasAPerson) await this.#coach(signal);
    if (!level) return app.play(await app.ask(view, signal));
    if (game.now.children.length > 0 && !isNew) {
      await until(signal, (go) =>
        setPrompt(
          '',
          button(words.playOn, () => go(null)),
        ),
      );
      setPrompt('');
    }
    const seat = app.seat(view.mover);
    setStatus(chip(seat), html('span', {class: 'busy'}, words.thinks(seat.name)));
    const [[best]] = await Promise.all([
      app.searcher.think(game.now, MOST_FOR_A_MOVE, {level, signal}),
      pause(LEAST_FOR_A_MOVE, signal),
    ]);
    app.play(turnOf(view, best.moves[0]));
  }

  /**
   * Warns if the last move is a blunder, and asks whether to take it back.
   * @param {AbortSignal} signal
   */
  async #coach(signal) {
    const app = this.#app;
    const {now} = app.game;
    if (app.game.players !== 2) return;
    const review = await app.searcher.review({first: now, last: now}, {signal});
    if (review.grade !== 'blunder') return;
    await until(signal, (goOn) =>
      setPrompt(
        words.badMove(Math.round(100 * review.best_chance), Math.round(100 * review.chance)),
        button(words.tryAgain, () => this.#takeBack(now), {class: 'primary'}),
        button(words.playOn, () => goOn(null)),
      ),
    );
    setPrompt('');
  }

  async #showBoards() {
    const boards = await this.#library.boards();
    fill(this.#more, moreGames(this.#app, boards));
  }

  #showSeats() {
    const app = this.#app;
    const shown = JSON.stringify([app.game.seats, app.seat(0)]);
    if (shown === this.#seatsShown) return;
    this.#seatsShown = shown;
    const levels = Array.from({length: TOP_LEVEL}, (_, i) => i + 1);
    const rows = app.game.seats.map((who, index) => {
      const level = app.game.levelOf(index);
      const person = level ? 'me' : who;
      /** @type {[string, string][]} */
      const choices = [[person, person === 'me' ? words.person : person]];
      for (const each of levels) choices.push([`engine:${each}`, words.level(each)]);
      const choose = (/** @type {string} */ value) => {
        app.game.seats[index] = value;
        chosenSeats.value = app.game.seats;
        app.show();
      };
      const seat = app.seat(index);
      const list = select(choices, level ? `engine:${level}` : who, choose, {'data-key': index});
      return html('label', {}, chip(seat), html('span', {}, seat.name), list);
    });
    fill(this.#seats, ...rows);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  #showActions(view, signal) {
    const app = this.#app;
    const {game} = app;
    const last = game.now
      .path()
      .findLast(({parent}) => parent && !game.levelOf(app.game.moverAt(parent)));
    const hint = async () => {
      const [best] = await app.searcher.think(game.now, FOR_A_HINT, {signal});
      app.board.suggest([{turn: turnOf(view, best.moves[0]), grade: 'best'}]);
      const seat = app.seat(view.mover);
      setStatus(
        chip(seat),
        words.toMove(seat.name),
        html('small', {}, words.hintIs(app.ui.phrase(best.moves[0]))),
      );
    };
    const mayHint = !view.over && !game.levelOf(view.mover);
    fill(
      this.#actions,
      button(words.undo, () => last && this.#takeBack(last), {'aria-disabled': `${!last}`}),
      button(words.hint, () => mayHint && app.guard(hint, signal), {
        'aria-disabled': `${!mayHint}`,
      }),
      button(words.restart, () => this.#restart()),
    );
  }

  /** @param {Step} step */
  #takeBack(step) {
    // Undo deletes moves only at the end of the line.
    if (this.#app.game.now.children.length === 0) {
      this.#app.game.result = '';
      step.remove();
    }
    this.#app.goTo(step.parent);
  }

  #restart() {
    const {start, title, goal, seats} = this.#app.game;
    this.#app.open(new Game({start, title, goal, seats: [...seats]}), 'play');
  }
}
