// The lines around the board: the state of the game above it, and a question beneath it.

import {byId, fill, html} from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

/** @param {Child[]} children */
export function setStatus(...children) {
  fill(byId('status'), ...children);
}

/**
 * @param {string} text
 * @param {Child[]} controls
 */
export function setPrompt(text, ...controls) {
  fill(byId('prompt'), text && html('span', {}, text), ...controls);
}

/** @param {boolean} isBusy true while the panel waits for a new position or mode */
export function setBusy(isBusy) {
  byId('panel').setAttribute('aria-busy', `${isBusy}`);
}

/**
 * Tells a screen reader what the keyboard has picked on the board.
 * @param {string} text
 */
export function announce(text) {
  byId('spoken').textContent = text;
}
