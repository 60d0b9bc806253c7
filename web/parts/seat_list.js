// Chooses who plays each seat: a person, who may give a name, or the engine at a level.

import {fill, html, input, select} from '../dom.js';
import {TOP_LEVEL, levelOf, nameOn, rememberSeats} from '../model/seats.js';
import {chip} from '../prompt.js';
import {words} from '../words.js';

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

  #description() {
    return JSON.stringify(this.#seats.map((who, seat) => [who, this.#app.players.at(seat)]));
  }

  /**
   * @param {{cssClass: string, letter: string, colour: string}} player
   * @param {number} seat
   */
  #rowOf(player, seat) {
    const level = levelOf(this.#seats[seat]);
    /** @type {[string, string][]} */
    const choices = [['me', words.person]];
    for (let each = 1; each <= TOP_LEVEL; ++each)
      choices.push([`engine:${each}`, words.level(each)]);
    const list = select(choices, level ? `engine:${level}` : 'me', (who) => this.#set(seat, who), {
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
    const name = !level && input(attributes, ({value}) => this.#rename(seat, value));
    return html('div', {}, chip(player), html('span', {}, player.colour), list, name);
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
    const isHandedOver = levelOf(who) > 0 && seat === this.#app.players.moverAt(path.length);
    const isLive = state.isLive || (isHandedOver && path.length === game.tree.length);
    this.#app.change({game: {...game, seats}, isLive});
  }
}
