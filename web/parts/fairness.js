// Set up's question whether a board is fair, and the engine's answer.

import {button, fill, html} from '../dom.js';
import {uiOf} from '../game_ui.js';
import {progressRow} from '../prompt.js';
import {words} from '../words.js';

/** @typedef {import('../engine/searcher.js').Fairness} Rating */

/** @param {Rating} rating */
function describe({seats, draws, games, favourite, proved, warnings}) {
  const players = seats.map((_, seat) => uiOf('ng').seat(seat, seats.length));
  /** @param {string} letter */
  const nameOf = (letter) => players[seats.findIndex(({player}) => player === letter)].name;
  const percent = (/** @type {number} */ share) => Math.round(100 * share);
  const shares = seats.map(({share, error}, seat) =>
    html('li', {}, `${players[seat].name}: ${percent(share)}% ± ${percent(error)}`),
  );
  shares.push(html('li', {}, `${words.draw}: ${percent(draws / games)}%`));
  const best = proved?.winner
    ? words.provedWin(nameOf(proved.winner), proved.moves)
    : words.isDrawn;
  const hasRivals = seats.length > 1 && draws < games;
  return [
    ...warnings.map((text) => html('p', {class: 'wrong'}, words.warning(text))),
    html('p', {}, proved ? best : words.notProved),
    games > 0 && html('p', {}, words.selfPlay(games)),
    games > 0 && html('ul', {}, ...shares),
    hasRivals && html('p', {}, favourite ? words.favours(nameOf(favourite)) : words.favoursNobody),
  ];
}

export class Fairness {
  #app;
  #position;
  #running = new AbortController();
  button = button(words.isItFair, () => this.#app.guard(() => this.#rate(), this.#restart()));
  element = html('div', {class: 'stack fairness', 'aria-live': 'polite'});

  /**
   * @param {import('../app.js').App} app
   * @param {() => Promise<string>} position throws if it is not legal
   */
  constructor(app, position) {
    this.#app = app;
    this.#position = position;
  }

  /** An answer holds only for the board that it was given for. */
  clear() {
    this.#running.abort();
    fill(this.element);
  }

  #restart() {
    this.clear();
    this.#running = new AbortController();
    return this.#running.signal;
  }

  async #rate() {
    const {signal} = this.#running;
    const start = await this.#position();
    signal.throwIfAborted();
    const {waiting, stop} = progressRow();
    fill(this.element, waiting);
    try {
      const rating = await this.#app.searcher.rate({start, path: []}, {signal, stop});
      fill(this.element, ...describe(rating));
      this.element.scrollIntoView({block: 'nearest'});
    } finally {
      waiting.remove();
    }
  }
}
