// The page's words, in the language of the person.

import {Stored} from './storage.js';
import {de} from './words/de.js';
import {en} from './words/en.js';

const preferred = navigator.languages.find((tag) => /^(de|en)\b/.test(tag)) ?? 'en';

export const language = new Stored('language', preferred.slice(0, 2));
export const words = language.value === 'de' ? de : en;
