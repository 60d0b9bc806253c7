// Setting a position up. It is a draft until the mode is left, and then becomes a new game.

import {button, field, fill, html, input, row, select} from '../dom.js';
import {LinkError} from '../engine/link.js';
import {Game} from '../game.js';
import {emptyPosition} from '../gipf/editor.js';
import {writePosition} from '../gipf/position.js';
import {uiOf} from '../game_ui.js';
import {setStatus} from '../prompt.js';
import {words} from '../words.js';
import {beginSolving} from './solve.js';

/** @typedef {import('../address.js').Draft} Draft */

/** @type {(a: Draft, b: Draft) => boolean} */
const isSame = (a, b) => a.start === b.start && a.title === b.title && a.goal === b.goal;

export class Setup {
  #app;
  #editorSlot = html('div', {class: 'first'});
  /** @type {import('../game_ui.js').Editor | undefined} */
  #editor;
  /** @type {import('../engine/rules.js').BoardData | undefined} The draft's, from `prepare`. */
  #draftBoard;
  #verdict = html('p', {role: 'status'});
  /** @type {Draft} The game's position, title and goal. */
  #original = {start: '', title: ''};
  /** @type {Draft[]} For Undo. */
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
      [writePosition(emptyPosition()), gipf],
      ['7/7/7/7/7/7 a 2', ng],
    ];
    this.#gameMenu = select(blanks, '', (start) => {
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
      this.#editorSlot,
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

  /** @param {AbortSignal} signal */
  async prepare(signal) {
    const app = this.#app;
    try {
      [this.#draftBoard] = app.draft ? await app.rules.boards([app.draft.start], signal) : [];
    } catch (error) {
      if (signal.aborted || error instanceof LinkError) throw error;
      app.draft = null; // The address had a draft that is no position string.
      this.#draftBoard = undefined;
      app.save();
      app.showError(error);
    }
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
    const board = this.#draftBoard ?? view.board;
    app.clearStage();
    const start = board.game === view.board.game ? view.board : board;
    this.#editor = uiOf(board.game).makeEditor(app.stage, start, (next, isCleared) => {
      this.#change(isCleared ? {start: next, title: '', goal: undefined} : {start: next});
      if (isCleared) this.#showFields();
    });
    this.#editor.load(board);
    this.#editor.listen(signal);
    fill(this.#editorSlot, this.#editor.element);
    setStatus(words.modes.setup);
    this.#gameMenu.selectedIndex = board.game === 'gipf' ? 0 : 1;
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
    this.#editor?.check?.();
    for (const each of this.panel.querySelectorAll('input')) {
      if (each.validity.valid) continue;
      throw new Error(`${each.closest('label')?.textContent}: ${each.validationMessage}`);
    }
    return this.#app.rules.check(this.#draft.start, signal);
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
