// The players of a game: their names, their pieces, and whose turn it is.

import {uiOf} from './game_ui.js';
import {engineOn, nameOn, seatsAround} from './model/seats.js';

export class Players {
  #game;
  #firstMover;

  /**
   * @param {import('./model/game.js').Game} game
   * @param {import('./engine/rules.js').BoardData | null} start
   */
  constructor(game, start) {
    this.#game = game;
    this.#firstMover = start?.mover ?? 0;
    this.count = start?.players.length ?? 0;
    this.kind = start?.game ?? '';
    this.ui = uiOf(start?.game);
  }

  /**
   * `colour` is what the game calls a player, and `name` is a person's own, if the seat has one.
   * @param {number} seat
   */
  at(seat) {
    const {name, ...piece} = this.ui.seat(seat, this.count);
    const colour = this.#game.names[seat] || name;
    return {...piece, colour, name: nameOn(this.#game.seats[seat] ?? '') || colour};
  }

  /** @param {number} seat */
  isPerson(seat) {
    return !engineOn(this.#game.seats[seat] ?? '');
  }

  /**
   * Until the seats are chosen, the person has the move, and the engine the other seats.
   * @param {import('./engine/rules.js').View} view
   */
  seatsAt({over, mover}) {
    const {seats} = this.#game;
    if (seats.length === this.count) return seats;
    return seatsAround(this.count, over ? this.#firstMover : mover);
  }

  /** @param {number} ply the moves made */
  moverAt(ply) {
    return (this.#firstMover + ply) % this.count;
  }

  /**
   * How many turns the first mover has had.
   * @param {number} plies
   */
  turnsIn(plies) {
    return Math.ceil(plies / this.count);
  }

  /**
   * Whether this player has just taken a GIPF piece of his opponent's, without losing by it.
   * @param {import('./engine/rules.js').View} view
   * @param {number} seat
   */
  hasCaptured({last, path, board, winner}, seat) {
    if (!last || this.moverAt(path.length - 1) !== seat || winner === 1 - seat) return false;
    const target = board.players[1 - seat].toUpperCase();
    return [...last.taken_before, ...last.taken_after].some(({piece}) => piece === target);
  }

  /**
   * "3." for a move that begins its round, and else "3…".
   * @param {number} ply the move's, from 1
   */
  numberOf(ply) {
    const turns = this.#firstMover + ply - 1;
    return `${Math.floor(turns / this.count) + 1}${turns % this.count > 0 ? '…' : '.'}`;
  }
}
