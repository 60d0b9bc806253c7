// The lines around the board: the state of the game above it, and a question beneath it. Both have
// a fixed height, so nothing moves when they change.

import {button, byId, fill, html} from './dom.js';
import {words} from './words.js';

/** @typedef {import('./dom.js').Child} Child */

// In milliseconds.
const DOUBLE_TAP = 400;
const SHORT_WAIT = 600;

const note = html('small');
/** @type {HTMLElement[]} */
let actions = [];
let lastPress = {time: -Infinity, key: ''};

/**
 * A player's piece, to stand in a text.
 * @param {{cssClass: string, letter: string}} player
 */
export function chip({cssClass, letter}) {
  return html('span', {class: `chip ${cssClass}`, 'aria-hidden': 'true'}, letter);
}

/**
 * @param {{cssClass: string, letter: string} | null} player
 * @param {Child} text
 */
export function setStatus(player, text) {
  fill(byId('status'), player && chip(player), html('span', {}, text), note);
}

/** @param {{cssClass: string, letter: string, name: string}} player */
export function setThinking(player) {
  setStatus(player, html('span', {class: 'busy'}, words.thinks(player.name)));
}

/**
 * A remark beneath the status.
 * @param {string} text
 * @param {string} cssClass
 */
export function setNote(text, cssClass = '') {
  note.textContent = text;
  note.className = cssClass;
}

/**
 * Says who is to move or has won, and what the last move took.
 * @param {import('./engine/rules.js').View} view
 * @param {import('./players.js').Players} players
 */
export function describe({over, winner, reason, mover, last, path}, players) {
  const player = players.at(winner ?? mover);
  if (!over) {
    setNote(last ? players.ui.noteOn(last, players.at(players.moverAt(path.length - 1)).name) : '');
    return setStatus(player, words.toMove(player.name));
  }
  // The board marks the line, so its cells need not be named.
  setNote(last?.winning_line.length ? words.fourInARow : reason);
  const headline = html('strong', {}, winner === null ? words.draw : words.hasWon(player.name));
  setStatus(winner === null ? null : player, headline);
}

/**
 * On a phone the panel is out of sight. So these buttons of the mode stand beneath the board, while
 * the prompt has none of its own. Returns false on a larger screen.
 * @param {HTMLElement[]} buttons
 */
export function setActions(...buttons) {
  const isPhone = getComputedStyle(byId('beneath')).getPropertyValue('--is-phone') !== '';
  actions = isPhone ? buttons : [];
  setPrompt('');
  return isPhone;
}

/**
 * @param {Child} text
 * @param {Child[]} controls
 */
export function setPrompt(text, ...controls) {
  const row = html('div', {class: 'controls'}, ...(controls.some(Boolean) ? controls : actions));
  row.addEventListener(
    'click',
    ({target}) => {
      const key = target instanceof HTMLElement && target.closest('button')?.dataset.key;
      if (key) lastPress = {time: performance.now(), key};
    },
    {capture: true},
  );
  // The second half of a double tap must not press what has taken the first button's place.
  const rest = lastPress.time + DOUBLE_TAP - performance.now();
  for (const control of rest > 0 ? row.querySelectorAll('button, label') : []) {
    if (!(control instanceof HTMLElement) || control.dataset.key === lastPress.key) continue;
    ignoreTaps(control, rest);
  }
  fill(byId('prompt'), text && html('span', {}, text), row);
}

/**
 * For what has just come under the finger, which may be in the middle of a double tap.
 * @param {HTMLElement} element
 */
export function ignoreTaps(element, milliseconds = DOUBLE_TAP) {
  element.style.pointerEvents = 'none';
  setTimeout(() => (element.style.pointerEvents = ''), milliseconds);
}

/**
 * Runs a job. If it takes long, its progress and a button to stop it cover the prompt.
 * @template T
 * @param {(stop: AbortSignal) => Promise<T>} job
 * @param {AbortSignal} signal
 */
export async function withProgress(job, signal) {
  const stop = new AbortController();
  const bar = html('progress');
  const cover = waitingCover(
    words.solving,
    bar,
    button(words.stop, () => stop.abort()),
  );
  signal.addEventListener('abort', cover.remove);
  try {
    return await job(stop.signal);
  } finally {
    cover.remove();
  }
}

/** The same for the panel: a row that shows progress, and the signal of its button to stop. */
export function progressRow() {
  const stop = new AbortController();
  const halt = button(words.stop, () => stop.abort());
  const parts = [html('small', {}, words.solving), html('progress'), halt];
  return {waiting: html('div', {class: 'row progress'}, ...parts), stop: stop.signal};
}

/**
 * Covers the prompt, after a short wait.
 * @param {string} text
 * @param {Child[]} controls
 */
export function waitingCover(text, ...controls) {
  const cover = html(
    'div',
    {class: 'waiting', role: 'status'},
    html('span', {}, text),
    ...controls,
  );
  const timer = setTimeout(() => byId('prompt').after(cover), SHORT_WAIT);
  return {
    remove() {
      clearTimeout(timer);
      cover.remove();
    },
  };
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
