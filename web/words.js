// The page's words, in the language of the person.

import {Stored} from './model/storage.js';
import {de} from './words/de.js';
import {en} from './words/en.js';

const preferred = globalThis.navigator?.languages?.find((tag) => /^(de|en)\b/.test(tag)) ?? 'en';

export const language = new Stored('language', preferred.slice(0, 2));
export const words = language.value === 'de' ? de : en;

/**
 * The titles of the bundled problems and boards are translated. All others stay as they are.
 * @param {string} title
 * @returns {string}
 */
export function titleOf(title) {
  const [, kind, number] = /^(Problem|Puzzle) (\d+)$/.exec(title) ?? [];
  if (kind) return `${kind === 'Problem' ? words.problem : words.puzzle} ${number}`;
  return Object(words.boards)[title]?.title ?? title;
}
