// What the browser keeps for the page.

/** @template T */
export class Stored {
  #name;
  #fallback;
  #storage;
  /** @type {{text: string | null, value: T} | null} Saves parsing a long text again. */
  #known = null;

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
    const text = this.#read();
    if (this.#known?.text === text) return this.#known.value;
    try {
      this.#known = {text, value: JSON.parse(text ?? 'null') ?? this.#fallback};
      return this.#known.value;
    } catch {
      return this.#fallback;
    }
  }

  set value(value) {
    try {
      window[this.#storage].setItem(this.#name, JSON.stringify(value));
    } catch {
      // The storage is forbidden or full. The value then lasts as long as the page.
    }
    this.#known = {text: this.#read(), value};
  }

  #read() {
    try {
      return window[this.#storage].getItem(this.#name);
    } catch {
      return null;
    }
  }
}

/**
 * The end of a list, as much as fits the limits. The last entry always stays.
 * @template {{address: string}} Entry
 * @param {Entry[]} entries
 * @param {number} mostEntries
 * @param {number} mostLetters in their addresses
 */
export function newestWithin(entries, mostEntries, mostLetters) {
  let letters = 0;
  const dropped = entries.findLastIndex(({address}) => (letters += address.length) > mostLetters);
  return entries.slice(Math.min(dropped + 1, entries.length - 1)).slice(-mostEntries);
}
