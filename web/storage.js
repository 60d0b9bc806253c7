// What the browser keeps for the page. The game itself is in the address.

/** @template T */
export class Stored {
  #name;
  #fallback;
  #storage;

  /**
   * @param {string} name
   * @param {T} fallback
   * @param {'localStorage' | 'sessionStorage'} storage for all tabs and for good, or for this tab
   */
  constructor(name, fallback, storage = 'localStorage') {
    this.#name = `vierer.${name}`;
    this.#fallback = fallback;
    this.#storage = storage;
  }

  /** @returns {T} */
  get value() {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#name) ?? 'null') ?? this.#fallback;
    } catch {
      return this.#fallback;
    }
  }

  set value(value) {
    try {
      window[this.#storage].setItem(this.#name, JSON.stringify(value));
    } catch {
      this.#fallback = value; // The storage is forbidden or full.
    }
  }
}
