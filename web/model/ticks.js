// The problems that a person has solved, by their position strings.
//
// A browser keeps its storage apart for each port, and `vierer serve` may get another at each
// start. A cookie holds for all ports, so the page of `serve` also keeps digests in one.

import {Stored} from './storage.js';

const COOKIE = 'vierer.solved';
const MOST_DIGESTS = 400;
const SECONDS_KEPT = 400 * 86400;

const solved = new Stored('solved', /** @type {string[]} */ ([]));

/**
 * FNV-1a.
 * @param {string} position
 */
function digestOf(position) {
  let hash = 0x811c9dc5;
  for (const letter of position) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export class Ticks {
  #usesCookie;

  /** @param {boolean} usesCookie */
  constructor(usesCookie) {
    this.#usesCookie = usesCookie;
    this.#renewCookie();
  }

  /** Returns a test for a position. */
  read() {
    const digests = this.#digests();
    return (/** @type {string} */ position) => digests.has(digestOf(position));
  }

  /** @param {string} position */
  add(position) {
    solved.value = [...new Set([...solved.value, position])];
    this.#renewCookie();
  }

  #digests() {
    const cookie = document.cookie.split('; ').find((each) => each.startsWith(`${COOKIE}=`));
    const shared = cookie?.slice(COOKIE.length + 1).split('.') ?? [];
    return new Set([...shared, ...solved.value.map(digestOf)]);
  }

  #renewCookie() {
    const digests = [...this.#digests()].slice(-MOST_DIGESTS).join('.');
    if (!this.#usesCookie || !digests) return;
    document.cookie = `${COOKIE}=${digests}; path=/; max-age=${SECONDS_KEPT}; samesite=strict`;
  }
}
