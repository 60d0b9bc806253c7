// Setting a position up. It is a draft until the mode is left, and then becomes a new game.

import {button, field, fill, html, input, messageOf, rangeFault, row, select} from '../dom.js';
import {LinkError} from '../engine/link.js';
import {emptyPosition, writePosition} from '../gipf/position.js';
import {uiOf} from '../game_ui.js';
import {newGame, stateOf} from '../model/game.js';
import {addTask} from '../model/tasks.js';
import {Fairness} from '../parts/fairness.js';
import {fileChooser} from '../parts/file_chooser.js';
import {GoalField} from '../parts/goal_field.js';
import {setBusy, setNote, setStatus} from '../prompt.js';
import {words} from '../words.js';

/** @typedef {import('../model/game.js').Design} Design */

/** @type {(a: Design, b: Design) => boolean} */
const isSame = (a, b) =>
  a.start === b.start &&
  a.title === b.title &&
  a.goal === b.goal &&
  `${a.layers}` === `${b.layers}` &&
  `${a.doubts ?? ''}` === `${b.doubts ?? ''}`;

export class Setup {
  drawsBoard = true;
  #app;
  #editorSlot = html('div');
  /** @type {import('../game_ui.js').Editor | undefined} */
  #editor;
  #verdict = html('p', {role: 'status'});
  /** @type {Design} The game's position, title and goal. */
  #original = {start: '', title: '', layers: []};
  #checks = new AbortController();
  #gameMenu;
  #title;
  #goal;
  #fairness;
  #fromPicture;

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
      app.edit({draft: {start, title: '', layers: []}}, {isWipe: true});
      app.show();
    });
    this.#title = input({maxlength: 200}, ({value}) =>
      this.#change({title: value.replace(/\s+/g, ' ').trim()}, {subject: 'title'}),
    );
    this.#goal = new GoalField(() =>
      this.#change(this.#goal.isValid ? {goal: this.#goal.value} : {}, {subject: 'goal'}),
    );
    this.#fairness = new Fairness(app, () => this.#legalPosition());
    this.#fromPicture = fileChooser(words.picture.choose, {accept: 'image/*'}, (file) =>
      app.openFile(file),
    );
    const solve = async () => {
      await app.switchTo('solve');
      addTask({start: app.game.start, path: app.path}, {limit: this.#goal.value});
      app.show();
    };
    this.panel = html(
      'div',
      {class: 'stack'},
      row(field(words.game, this.#gameMenu), this.#fromPicture.button),
      this.#fromPicture.picker,
      this.#editorSlot,
      row(field(words.title, this.#title)),
      row(...this.#goal.elements),
      row(
        button(words.useFor.solve, () => app.guard(solve), {class: 'primary'}),
        button(words.useFor.play, () => app.guard(() => app.switchTo('play'))),
        this.#fairness.button,
        button(words.discard, () => app.state.draft && app.change({draft: null})),
      ),
      this.#verdict,
      this.#fairness.element,
    );
  }

  /**
   * @param {import('../engine/rules.js').View} view
   * @param {AbortSignal} signal
   */
  async run(view, signal) {
    const app = this.#app;
    const {draft} = app.state;
    const {start, layers} = draft ?? app.game;
    const [drafted, ...beneath] = await app.rules.boards([start, ...layers], signal);
    // A goal is that of a game's start.
    const goal = view.path.length > 0 ? undefined : app.game.goal;
    this.#original = {start: view.position, title: app.game.title, goal, layers: app.game.layers};
    const board = draft ? drafted : view.board;
    const editor = (this.#editor = app.stage.occupant(uiOf(board.game).makeEditor));
    editor.load(board, beneath, draft);
    if (!draft) this.#original.layers = editor.design().layers;
    editor.listen(({isCleared, ...about}) => {
      this.#change({...editor.design(), ...(isCleared && {title: '', goal: undefined})}, about);
      if (isCleared) this.#showFields();
    }, signal);
    if (editor.element.parentNode !== this.#editorSlot) fill(this.#editorSlot, editor.element);
    setNote('');
    setStatus(null, words.modes.setup);
    this.#gameMenu.selectedIndex = board.game === 'gipf' ? 0 : 1;
    this.#fairness.button.hidden = board.game === 'gipf';
    this.#fromPicture.button.hidden = board.game !== 'gipf';
    this.#showFields();
    setBusy(false);
    signal.addEventListener('abort', () => {
      this.#editor = undefined;
      this.#checks.abort();
      this.#fairness.clear();
    });
    await this.#check();
  }

  /**
   * @param {string} mode
   * @returns {Promise<import('../model/game.js').State>}
   */
  async leave(mode) {
    const {state} = this.#app;
    if (!this.#editor) return {...state, mode}; // Nothing is shown yet, and a draft stays a draft.
    const design = {...this.#draft, start: await this.#legalPosition()};
    if (!state.draft) return {...state, mode};
    const {title, goal, layers} = design;
    // A goal is that of a game's start.
    const isAtStart = state.path.length === 0;
    if (design.start !== this.#original.start || (goal && !isAtStart)) {
      return stateOf(newGame({start: design.start, title, goal, layers}), mode);
    }
    const game = {...state.game, title, layers, goal: isAtStart ? goal : state.game.goal};
    return {...state, game, mode, draft: null};
  }

  get #draft() {
    return this.#app.state.draft ?? this.#original;
  }

  /**
   * @param {Partial<Design>} changes
   * @param {import('../model/history.js').Change} about
   */
  #change(changes, about) {
    if (!this.#editor) return;
    const draft = {...this.#draft, ...changes};
    if (draft.start !== this.#draft.start) this.#fairness.clear();
    if (!isSame(draft, this.#draft)) {
      this.#app.edit({draft: isSame(draft, this.#original) ? null : draft}, about);
    }
    this.#check();
  }

  #showFields() {
    this.#title.value = this.#draft.title;
    this.#goal.value = this.#draft.goal;
  }

  /**
   * Throws if there is none.
   * @param {AbortSignal} [signal]
   */
  async #legalPosition(signal) {
    this.#editor?.check?.();
    for (const each of this.panel.querySelectorAll('input')) {
      const fault = each.validity.customError ? each.validationMessage : rangeFault(each);
      if (fault) throw new Error(`${each.closest('label')?.textContent}: ${fault}`);
    }
    return this.#app.rules.check(this.#draft.start, [], signal);
  }

  async #check() {
    const app = this.#app;
    this.#checks.abort();
    const {signal} = (this.#checks = new AbortController());
    let fault = '';
    try {
      const start = await this.#legalPosition(signal);
      const view = await app.rules.view({start, path: []}, signal);
      this.#goal.fit(view.board);
      if (view.over) fault = words.overAlready(view.reason);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof LinkError) app.guard(() => Promise.reject(error));
      fault = messageOf(error);
    }
    this.#verdict.className = fault ? 'wrong' : 'right';
    this.#verdict.textContent = fault || words.legalPosition;
    setNote(this.#verdict.textContent, this.#verdict.className);
  }
}
