// The moves of the line that is shown, with its branches, and the controls to step through them.

import {button, byId, fill, html, iconButton, input, row} from '../dom.js';
import {words} from '../words.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../game.js').Step} Step */

// Of a longer game, only so many plies on either side of the present one are listed.
const LISTED_PLIES = 150;

/** @param {App} app */
function itemsOf(app) {
  const {game} = app;
  if (!game.startBoard) return [];
  /** @type {(step: Step, cssClass: string) => HTMLElement} */
  const link = (step, cssClass) =>
    button(step.move + (step.review?.mark ?? ''), () => app.goTo(step), {
      class: cssClass,
      'data-key': `${step.ply} ${step.move}`,
      'aria-current': step === game.now && 'true',
    });
  const from = Math.max(game.now.ply - LISTED_PLIES, 1);
  const steps = game.now
    .end()
    .path()
    .slice(from, game.now.ply + LISTED_PLIES);
  /** @type {HTMLElement[]} */
  const rounds = [];
  for (const step of steps) {
    if (rounds.length === 0 || (step.parent && game.moverAt(step.parent) === 0)) {
      rounds.push(html('li', {}, html('span', {class: 'number'}, game.numberOf(step))));
    }
    const others = step.parent?.children.filter((other) => other !== step) ?? [];
    rounds[rounds.length - 1].append(link(step, 'move'), ...others.map((it) => link(it, 'branch')));
  }
  return rounds;
}

/**
 * By the keys that stand for them.
 * @param {App} app
 * @returns {Record<string, () => void>}
 */
function stepsOf(app) {
  return {
    Home: () => app.goTo(app.game.root),
    PageUp: () => app.goTo(app.game.now.parent),
    PageDown: () => app.goTo(app.game.now.children[0]),
    End: () => app.goTo(app.game.now.end()),
  };
}

/** @param {App} app */
function listenToKeys(app) {
  const steps = stepsOf(app);
  /** @type {typeof steps} */
  const acts = {...steps, ArrowLeft: steps.PageUp, ArrowRight: steps.PageDown};
  addEventListener('keydown', (event) => {
    const {target, key, defaultPrevented, altKey, ctrlKey, metaKey} = event;
    const isTaken =
      target instanceof Element && target.closest('input, select, textarea, dialog, pre');
    const isBoards = target === byId('stage') && key.startsWith('Arrow');
    if (isTaken || isBoards || defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (app.mode === 'setup' || !Object.hasOwn(acts, key)) return;
    event.preventDefault();
    acts[key]();
  });
}

/** @param {App} app */
function typingForm(app) {
  const attributes = {
    placeholder: words.typeMove,
    'aria-label': words.typeMove,
    autocapitalize: 'off',
  };
  const text = input(attributes, () => {});
  const form = html('form', {}, text);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!text.value.trim()) return;
    app.guard(async () => {
      await app.type(text.value);
      text.value = '';
    });
  });
  return form;
}

/**
 * Returns the function that brings it up to date.
 * @param {App} app
 */
export function makeMoveList(app) {
  const list = html('ol', {class: 'moves', 'aria-label': words.moves, 'data-empty': words.noMoves});
  const edits = row();
  const controls = Object.entries(stepsOf(app)).map(([key, act], i) =>
    iconButton(key.toLowerCase(), words.stepping[i], act),
  );
  fill(byId('moves'), row(...controls, typingForm(app)), list, edits);
  listenToKeys(app);
  const showCurrent = () => {
    const current = list.querySelector('[aria-current]');
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  };
  new ResizeObserver(showCurrent).observe(list);
  return () => {
    const {game} = app;
    const {now} = game;
    const edit = (/** @type {Step | null} */ next, /** @type {() => void} */ change) => {
      const end = game.root.end();
      history.pushState(null, ''); // So that Back undoes it.
      change();
      if (game.root.end() !== end) game.result = '';
      app.goTo(next);
    };
    list.style.setProperty('--players', `${app.game.players}`);
    fill(list, ...itemsOf(app));
    showCurrent();
    fill(
      edits,
      game.result && html('small', {}, game.result),
      !now.isMainLine() && button(words.makeMainLine, () => edit(now, () => now.makeMainLine())),
      !now.isMainLine() && button(words.deleteMove, () => edit(now.parent, () => now.remove())),
    );
  };
}
