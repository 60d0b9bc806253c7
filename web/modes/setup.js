// Setting a position up. It is a draft until the mode is left, and then becomes a new game.

import {button, field, fill, html, input, row, select} from '../dom.js';
import {LinkError} from '../engine/link.js';
import {Game} from '../game.js';
import {BLANK} from '../gipf/editor.js';
import {uiOf} from '../game_ui.js';
import {setStatus} from '../prompt.js';
import {words} from '../words.js';
import {beginSolving} from './solve.js';

/** @typedef {import('../address.js').Draft} Draft */

/** @type {(a: Draft, b: Draft) => boolean} */
const isSame = (a, b) => a.start === b.start && a.title === b.title && a.goal === b.goal;

export class Setup {
  #app;
  #editor = html('div', {class: 'first'});
  #verdict = html('p', {role: 'status'});
  /** @type {Draft} What the game has. */
  #original = {start: '', title: ''};
  /** @type {Draft[]} Those before the present one. */
  #earlier = [];
  #checks = new AbortController();
  #gameMenu;
  #title;
  #goal;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    const {gipf, '4gewinnt-ng': ng} = words.games;
    /** @type {[string, string][]} */
    const blanks = [
      [BLANK, gipf],
      ['7/7/7/7/7/7 a 2', ng],
    ];
    this.#gameMenu = select(blanks, BLANK, (start) => {
      this.#change({start, title: '', goal: undefined});
      app.show();
    });
    this.#title = input({maxlength: 200}, ({value}) => this.#change({title: value.trim()}));
    this.#goal = input({type: 'number', min: 1, max: 9999}, ({valueAsNumber, validity}) =>
      this.#change(validity.valid ? {goal: valueAsNumber || undefined} : {}),
    );
    const goal = field(words.goal, this.#goal);
    goal.classList.add('narrow');
    const solve = async () => {
      await app.switchTo('solve');
      beginSolving(app, app.game.goal);
    };
    this.panel = html(
      'div',
      {class: 'stack'},
      row(field(words.game, this.#gameMenu)),
      this.#editor,
      row(field(words.title, this.#title), goal),
      this.#verdict,
      row(
        button(words.useFor.solve, () => app.guard(solve), {class: 'primary'}),
        button(words.useFor.play, () => app.guard(() => app.switchTo('play'))),
      ),
      row(
        button(words.undo, () => this.#switchDraft(this.#earlier.pop() ?? this.#original)),
        button(words.discard, () => {
          this.#earlier.push(this.#draft);
          this.#switchDraft(this.#original);
        }),
      ),
    );
  }

  /**
   * @param {import('../engine/rules.js').View} view
   * @param {AbortSignal} signal
   */
  async run(view, signal) {
    const app = this.#app;
    const {title, goal, now} = app.game;
    // A goal is that of a game's start.
    const original = {start: view.position, title, goal: now.parent ? undefined : goal};
    if (!isSame(original, this.#original)) this.forget();
    this.#original = original;
    const draft = this.#draft.start;
    const ui = uiOf(draft);
    app.clearStage();
    const start = ui === app.ui ? app.game.start : draft;
    try {
      const editor = ui.makeEditor(app.stage, start, (next, isCleared) => {
        this.#change(isCleared ? {start: next, title: '', goal: undefined} : {start: next});
        if (isCleared) this.#showFields();
      });
      editor.load(draft);
      editor.listen(signal);
      fill(this.#editor, editor.element);
    } catch (error) {
      if (!app.draft) throw error;
      this.#switchDraft(original);
      return app.showError(error);
    }
    setStatus(words.modes.setup);
    this.#gameMenu.selectedIndex = ui === uiOf(BLANK) ? 0 : 1;
    this.#showFields();
    await this.#check();
  }

  forget() {
    this.#earlier = [];
    this.#original = {start: '', title: ''};
  }

  async leave() {
    const app = this.#app;
    if (!this.#original.start) return; // Nothing has been shown yet.
    const start = await this.#legalPosition();
    const {title, goal} = this.#draft;
    const isNew = !isSame({start, title: this.#original.title, goal}, this.#original);
    app.draft = null;
    if (isNew) {
      app.save();
      app.replaceGame(new Game({start, goal}));
    }
    app.game.title = title;
    this.forget();
  }

  get #draft() {
    return this.#app.draft ?? this.#original;
  }

  /** @param {Partial<Draft>} changes */
  #change(changes) {
    const draft = {...this.#draft, ...changes};
    if (!isSame(draft, this.#draft)) this.#earlier = [...this.#earlier.slice(-200), this.#draft];
    this.#app.draft = isSame(draft, this.#original) ? null : draft;
    this.#app.save();
    this.#check();
  }

  /** @param {Draft} draft */
  #switchDraft(draft) {
    this.#app.draft = isSame(draft, this.#original) ? null : draft;
    this.#app.show();
  }

  #showFields() {
    this.#title.value = this.#draft.title;
    this.#goal.value = `${this.#draft.goal ?? ''}`;
  }

  /**
   * Throws if there is none.
   * @param {AbortSignal} [signal]
   */
  async #legalPosition(signal) {
    const draft = this.#draft.start;
    if (draft.includes('?') && !this.panel.querySelector(':invalid:not([type=number])')) {
      throw new Error(words.reservesMissing);
    }
    for (const each of this.panel.querySelectorAll('input')) {
      if (each.validity.valid) continue;
      throw new Error(`${each.closest('label')?.textContent}: ${each.validationMessage}`);
    }
    return this.#app.rules.check(draft, signal);
  }

  async #check() {
    this.#checks.abort();
    const {signal} = (this.#checks = new AbortController());
    let errorText = '';
    try {
      const view = await this.#app.rules.view(await this.#legalPosition(signal), [], signal);
      if (view.over) errorText = words.overAlready(view.reason);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof LinkError) this.#app.showError(error);
      errorText = error instanceof Error ? error.message : String(error);
    }
    this.#verdict.className = errorText ? 'wrong' : 'right';
    this.#verdict.textContent = errorText || words.legalPosition;
  }
}
