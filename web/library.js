// The problems and boards that come with the program.

import {LinkError} from './engine/link.js';
import {words} from './words.js';

/** @typedef {import('./engine/rules.js').Entry & {game: string}} Entry */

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

  /** But the classic one. */
  async boards() {
    return (await this.#all()).filter((entry) => !entry.goal && entry.title !== 'Connect Four');
  }

  async #all() {
    if (!this.#entries) {
      const response = await fetch(new URL('positions.json', import.meta.url)).catch(() => null);
      if (!response?.ok) throw new LinkError(words.notLoaded);
      const entries = (await this.#rules.parse(Object.values(await response.json()))).flat();
      const boards = await this.#rules.boards(entries.map(({position}) => position));
      this.#entries = entries.map((entry, i) => ({...entry, game: boards[i].game}));
    }
    return this.#entries;
  }
}
