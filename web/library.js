// The problems and boards that come with the program.

import {LinkError} from './engine/link.js';
import {words} from './words.js';

/** @typedef {import('./engine/rules.js').Entry} Entry */

export class Library {
  #rules;
  /** @type {Entry[] | null} */
  #entries = null;

  /** @param {import('./engine/rules.js').Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  async problems() {
    return (await this.#all()).filter((entry) => entry.goal);
  }

  async boards() {
    return (await this.#all()).filter((entry) => !entry.goal);
  }

  async #all() {
    if (!this.#entries) {
      const response = await fetch('positions.json').catch(() => null);
      if (!response?.ok) throw new LinkError(words.serverGone);
      this.#entries = (await this.#rules.parse(Object.values(await response.json()))).flat();
    }
    return this.#entries;
  }
}
