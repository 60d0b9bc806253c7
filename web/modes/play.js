// A game between people and the engine.

import {button, checkbox, html, row} from '../dom.js';
import {turnOf} from '../engine/rules.js';
import {newGame} from '../model/game.js';
import {engineOn, hasFollower} from '../model/seats.js';
import {Stored} from '../model/storage.js';
import {offerHint} from '../parts/hint.js';
import {gameTiles, showMoreGames} from '../parts/new_game.js';
import {RatingBox} from '../parts/rating.js';
import {SeatList} from '../parts/seat_list.js';
import {showShelf} from '../parts/shelf.js';
import {setActions, setPrompt, setThinking} from '../prompt.js';
import {pause, until} from '../waiting.js';
import {words} from '../words.js';
import {objectionTo} from './coach.js';

/** @typedef {import('../engine/rules.js').View} View */

// In milliseconds. Low levels take far less than the maximum.
const MOST_FOR_A_MOVE = 2000;
const LEAST_FOR_A_MOVE = 250;
const FOR_A_HINT = 700;

const coached = new Stored('coach', false);

export class Play {
  #app;
  #seats;
  #rating;

  /**
   * @param {import('../app.js').App} app
   * @param {import('../library.js').Library} library
   */
  constructor(app, library) {
    this.#app = app;
    this.#seats = new SeatList(app);
    this.#rating = new RatingBox(app, () => this.#restart());
    const more = row(
      button(words.moreGames, () => app.guard(() => showMoreGames(app, library))),
      button(words.earlierGames, () => app.guard(() => showShelf(app))),
      button(words.restart, () => this.#restart()),
    );
    more.classList.add('even');
    this.panel = html(
      'div',
      {class: 'stack'},
      html('h2', {}, words.newGame),
      gameTiles(app),
      more,
      html('h2', {}, words.players),
      this.#seats.element,
      this.#rating.element,
      checkbox(words.coach, coached.value, (checked) => (coached.value = checked)),
    );
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} isNew
   */
  async run(view, signal, isNew) {
    const app = this.#app;
    const {players} = app;
    const seats = players.seatsAt(view);
    this.#seats.show(seats);
    const strengths = await this.#strengths(view, seats, signal);
    if (view.over) return this.#offerMore(view, signal);
    const lastMover = players.moverAt(view.path.length - 1);
    if (isNew && coached.value && players.isPerson(lastMover)) await this.#coach(view, signal);
    const strength = strengths[view.mover];
    if (strength) return this.#move(view, strength, strengths.every(Boolean), signal);
    const showGames = () => this.panel.scrollIntoView({behavior: 'smooth', block: 'center'});
    if (view.path.length === 0) setActions(button(words.gameAndOpponent, showGames));
    offerHint(app, signal, async (among) => {
      this.#rating.report('help');
      const [best] = await app.searcher.think(view, FOR_A_HINT, {signal, among});
      return best.moves;
    });
    await app.ask(view, signal);
  }

  onPlayed() {
    this.#rating.report('turn');
  }

  /**
   * The level or the Elo of each seat, or nothing for a person. It also shows the person's rating.
   * @param {View} view
   * @param {string[]} seats
   * @param {AbortSignal} signal
   */
  async #strengths(view, seats, signal) {
    const engines = seats.map(engineOn);
    this.#rating.element.hidden = !hasFollower(seats);
    if (engines.every((engine) => !engine || engine.level)) return engines;
    const standing = await this.#rating.show(view, seats, signal);
    this.#seats.limitElo(standing);
    return engines.map((engine) => {
      if (!engine || engine.level) return engine;
      return {elo: Math.min(engine.elo ?? standing.rating.elo, standing.max)};
    });
  }

  /**
   * @param {View} view
   * @param {{level?: number, elo?: number}} strength
   * @param {boolean} playsItself
   * @param {AbortSignal} signal
   */
  async #move(view, strength, playsItself, signal) {
    const app = this.#app;
    if (!app.state.isLive) {
      const playOn = button(words.playOn, () => app.change({isLive: true}), {class: 'primary'});
      return setPrompt(words.engineWaits, playOn);
    }
    const stop = () => {
      app.history.look({...app.state, isLive: false});
      app.show();
    };
    if (playsItself) setPrompt('', button(words.stop, stop));
    setThinking(app.players.at(view.mover));
    const [[best]] = await Promise.all([
      app.searcher.think(view, MOST_FOR_A_MOVE, {...strength, signal}),
      pause(LEAST_FOR_A_MOVE, signal),
    ]);
    app.play(view, turnOf(view, best.moves[0]), !playsItself);
  }

  /**
   * Warns if the last move is bad, and asks whether to take it back.
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #coach(view, signal) {
    const app = this.#app;
    const objection = await objectionTo(app, view, signal);
    if (!objection) return;
    await until(signal, (goOn) =>
      setPrompt(
        objection,
        button(words.tryAgain, () => app.undo(), {class: 'primary'}),
        button(words.playOn, () => goOn(null)),
      ),
    );
    setPrompt('');
  }

  /**
   * @param {View} view of a game that is over
   * @param {AbortSignal} signal
   */
  async #offerMore(view, signal) {
    const app = this.#app;
    const verdict = await this.#rating.verdict();
    signal.throwIfAborted();
    const review = async () => {
      await app.switchTo('analyse');
      app.modes.analyse.panel.scrollIntoView({behavior: 'smooth', block: 'center'});
    };
    const mayReview = view.path.length > 0 && app.players.count === 2;
    setPrompt(
      verdict,
      button(words.playAgain, () => this.#restart(), {class: 'primary'}),
      // Who comes here from a problem looks for the game before it.
      app.game.goal
        ? button(words.earlierGames, () => app.guard(() => showShelf(app)))
        : mayReview && button(words.reviewGame, () => app.guard(review)),
    );
  }

  #restart() {
    const {start, title, goal, seats, names, layers} = this.#app.game;
    this.#app.begin(newGame({start, title, goal, seats, names, layers}), 'play');
  }
}
