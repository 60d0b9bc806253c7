// The person's rating in each game. The browser keeps it, and the engine says how it changes.

import {ratedSeat} from './seats.js';
import {Stored} from './storage.js';

/** @typedef {import('../engine/rules.js').Rating} Rating */

/**
 * A position of a game, with its seats. `kind` is "gipf" or "ng".
 * @typedef {import('./game.js').Place & {kind: string, seats: string[]}} Sitting
 */

const stored = new Stored('ratings', /** @type {{[kind: string]: Rating | undefined}} */ ({}));

export class Ratings {
  #rules;
  /** @type {Promise<unknown>} Each question needs the answer to the one before. */
  #last = Promise.resolve();

  /** @param {import('../engine/rules.js').Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /**
   * It takes no signal, since an event has happened even if the page shows something else by now.
   * @param {Sitting} sitting
   * @param {import('../engine/rules.js').RatingEvent} event
   */
  report({kind, seats, ...place}, event) {
    return this.#inTurn(async () => {
      const about = {rating: stored.value[kind], person: ratedSeat(seats), event};
      const standing = await this.#rules.rating(place, about);
      if (event !== 'none') stored.value = {...stored.value, [kind]: standing.rating};
      return standing;
    });
  }

  /** @param {string} kind */
  reset(kind) {
    return this.#inTurn(async () => {
      stored.value = {...stored.value, [kind]: undefined};
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #inTurn(job) {
    const done = this.#last.then(job);
    this.#last = done.catch(() => {});
    return done;
  }
}
