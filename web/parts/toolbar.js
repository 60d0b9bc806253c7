// The buttons that stay next to the board: stepping, Undo, Redo and Hint. Each has a key too.

import {byId, fill, html, iconButton} from '../dom.js';
import {lineThrough, nodeAt} from '../model/tree.js';
import {words} from '../words.js';

/** @typedef {import('../app.js').App} App */

/**
 * What each button does now, or nothing if it is disabled. The names are those of the icons.
 * @param {App} app
 * @returns {Record<keyof typeof words.toolbar, (() => void) | false | null>}
 */
function actionsOf(app) {
  const {game, path, mode} = app;
  const [next] = nodeAt(game.tree, path).children;
  const end = lineThrough(game.tree, path);
  /** @type {(isPossible: boolean, to: typeof path) => (() => void) | false} */
  const step = (isPossible, to) => isPossible && mode !== 'setup' && (() => app.goTo(to));
  return {
    home: step(path.length > 0, []),
    pageup: step(path.length > 0, path.slice(0, -1)),
    pagedown: step(Boolean(next), [...path, next?.move]),
    end: step(end.length > path.length, end),
    undo: app.canUndo && (() => app.undo()),
    redo: app.history.canRedo && (() => app.redo()),
    hint: app.hint,
  };
}

/**
 * The button that a key stands for.
 * @param {KeyboardEvent} event
 */
function buttonFor({target, key, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey}) {
  const isIn = (/** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector);
  if (defaultPrevented || altKey || isIn('input:not([type=checkbox]), textarea, dialog')) return '';
  const name = key.toLowerCase();
  if (ctrlKey || metaKey) return {z: shiftKey ? 'redo' : 'undo', y: 'redo'}[name] ?? '';
  if (isIn('select, pre') || (isIn('#stage') && name.startsWith('arrow'))) return '';
  const steps = {arrowleft: 'pageup', arrowright: 'pagedown'};
  return ['home', 'pageup', 'pagedown', 'end'].includes(name) ? name : Object(steps)[name];
}

/** @param {App} app */
export function makeToolbar(app) {
  const act = (/** @type {string} */ name) => {
    const action = app.history.state && Object(actionsOf(app))[name];
    if (action) action();
    return Boolean(action);
  };
  const buttons = Object.entries(words.toolbar).map(([name, label]) =>
    iconButton(name, label, () => act(name)),
  );
  fill(
    byId('toolbar'),
    html('div', {}, ...buttons.slice(0, 4)),
    html('div', {}, ...buttons.slice(4)),
  );
  addEventListener('keydown', (event) => act(buttonFor(event)) && event.preventDefault());
  app.listeners.push(() => {
    const actions = Object.values(actionsOf(app));
    buttons.forEach((each, i) => each.setAttribute('aria-disabled', `${!actions[i]}`));
  });
}
