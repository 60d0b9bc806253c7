// Chooses who plays each seat: a person, who may give a name, or the engine and its strength.

import {fill, html, input, rangeFault, select} from '../dom.js';
import {FOLLOWER, TOP_LEVEL, engineOn, nameOn, rememberSeats} from '../model/seats.js';
import {chip} from '../prompt.js';
import {words} from '../words.js';
import {showAlert} from './alert.js';

// The menu's entry for any Elo, and so the Elo that it begins with.
const BY_ELO = 'engine:1200';

export class SeatList {
  element = html('div', {class: 'seats'});
  #app;
  /** @type {string[]} */
  #seats = [];
  #shown = '';

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {string[]} seats */
  show(seats) {
    this.#seats = seats;
    // A list that is open would close if it were made anew.
    if (this.#description() === this.#shown) return;
    this.#shown = this.#description();
    fill(this.element, ...seats.map((_, seat) => this.#rowOf(this.#app.players.at(seat), seat)));
  }

  /** @param {{min: number, max: number}} scale of the game's Elo */
  limitElo({min, max}) {
    for (const field of this.element.querySelectorAll('input')) {
      if (field.type === 'number') Object.assign(field, {min, max, title: `${min}–${max}`});
    }
  }

  #description() {
    return JSON.stringify(this.#seats.map((who, seat) => [who, this.#app.players.at(seat)]));
  }

  /**
   * @param {{cssClass: string, letter: string, colour: string}} player
   * @param {number} seat
   */
  #rowOf(player, seat) {
    const engine = engineOn(this.#seats[seat]);
    const {level, elo, follows} = engine ?? {};
    /** @type {[string, string][]} */
    const choices = [
      ['me', words.person],
      [FOLLOWER, words.follower],
    ];
    for (let each = 1; each <= TOP_LEVEL; ++each)
      choices.push([`engine:${each}`, words.level(each)]);
    choices.push([BY_ELO, words.byElo]);
    const chosen = (follows && FOLLOWER) || (elo && BY_ELO) || (level ? `engine:${level}` : 'me');
    const list = select(choices, chosen, (who) => this.#set(seat, who), {
      'aria-label': player.colour,
      'data-key': seat,
    });
    const attributes = {
      value: nameOn(this.#seats[seat]),
      placeholder: words.name,
      maxlength: 30,
      'aria-label': words.nameOf(player.colour),
      'data-key': `name ${seat}`,
    };
    const name = !engine && input(attributes, ({value}) => this.#rename(seat, value));
    return html(
      'div',
      {},
      chip(player),
      html('span', {}, player.colour),
      list,
      elo ? this.#eloField(player.colour, seat, elo) : name,
    );
  }

  /**
   * @param {string} colour
   * @param {number} seat
   * @param {number} elo
   */
  #eloField(colour, seat, elo) {
    const attributes = {
      type: 'number',
      value: elo,
      required: true,
      'aria-label': words.eloOf(colour),
      'data-key': `elo ${seat}`,
    };
    const take = (/** @type {HTMLInputElement} */ field) => {
      const fault = rangeFault(field);
      if (fault) showAlert(`${words.eloOf(colour)}: ${fault}`);
      else this.#set(seat, `engine:${field.valueAsNumber}`);
    };
    return input(attributes, take, 'change');
  }

  /**
   * At each letter. If it waited for the field to be left, it would disturb the click that leaves it.
   * @param {number} seat
   * @param {string} typed
   */
  #rename(seat, typed) {
    // A comma separates the seats in a link and in a file.
    const name = typed.replaceAll(',', ';').replace(/\s+/g, ' ').trim();
    const seats = (this.#seats = this.#seats.with(seat, nameOn(name) || 'me'));
    rememberSeats(seats);
    this.#app.edit({game: {...this.#app.game, seats}}, {subject: `name ${seat}`});
    this.#shown = this.#description();
  }

  /**
   * @param {number} seat
   * @param {string} who
   */
  #set(seat, who) {
    const {game, path, state} = this.#app;
    const seats = (this.#seats = this.#seats.with(seat, who));
    rememberSeats(seats);
    // Who gives the move to the engine at the end of a game wants it made.
    const isHandedOver = engineOn(who) !== null && seat === this.#app.players.moverAt(path.length);
    const isLive = state.isLive || (isHandedOver && path.length === game.tree.length);
    this.#app.change({game: {...game, seats}, isLive});
  }
}
