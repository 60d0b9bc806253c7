// Shows the state that the history holds, hands it to the mode in use, and offers the changes
// that can be made to it.
//
// Each position that is shown has a signal. Whatever waits or searches takes it, and so ends
// when anything else is shown.

import {Link} from './engine/link.js';
import {Rules} from './engine/rules.js';
import {Searcher} from './engine/searcher.js';
import {stateOf, withPlayed, withTried} from './model/game.js';
import {History} from './model/history.js';
import {isSamePath} from './model/tree.js';
import {clearAlert, showError} from './parts/alert.js';
import {Players} from './players.js';
import {describe, ignoreTaps, setActions, setBusy} from './prompt.js';
import {Stage} from './stage.js';
import {until} from './waiting.js';
import {words} from './words.js';

/** @typedef {import('./engine/rules.js').Turn} Turn */
/** @typedef {import('./engine/rules.js').View} View */
/** @typedef {import('./model/game.js').Game} Game */
/** @typedef {import('./model/game.js').Place} Place */
/** @typedef {import('./model/game.js').State} State */
/** @typedef {import('./model/tree.js').Path} Path */

/**
 * @typedef {object} Mode
 * @property {HTMLElement} panel
 * @property {(view: View, signal: AbortSignal, isNew: boolean) => Promise<void>} run
 *     `isNew` if a move has just been made, and not looked up
 * @property {() => void} [onPlayed] called at once after each move, which `run` may never see
 * @property {boolean} [drawsBoard] true if `run` does that
 * @property {(mode: string) => Promise<State>} [leave] the state in that mode; throws to stay
 */

export class App {
  history = new History();
  stage = new Stage();
  /** @type {Record<string, Mode>} */
  modes = {};
  /** @type {(() => void)[]} Called whenever there is something new to display. */
  listeners = [];
  /** @type {() => void} Starts again from the address. */
  reconnect = () => {};
  /** @type {(file: File) => Promise<void>} Opens a text or a picture. */
  openFile = async () => {};
  /** @type {(() => void) | null} Shows a hint, if the mode offers one now. */
  hint = null;

  #shown = new AbortController();
  /** @type {View | null} Nothing while another one is on its way. */
  #view = null;
  /** @type {Place | null} */
  #drawn = null;
  /** @type {{start: string, board: import('./engine/rules.js').BoardData} | null} */
  #start = null;
  /** @type {((turn: Turn) => void) | null} */
  #takeTurn = null;

  /** @param {import('./engine/link.js').Host} host */
  constructor(host) {
    this.isServed = host.isServer;
    this.link = new Link(host);
    this.rules = new Rules(this.link);
    this.searcher = new Searcher(this.link);
  }

  get state() {
    if (!this.history.state) throw new Error(words.loading);
    return this.history.state;
  }

  get game() {
    return this.state.game;
  }

  get path() {
    return this.state.path;
  }

  get mode() {
    return this.state.mode;
  }

  /** There are none until the engine has read the game's start. */
  get players() {
    const {game} = this;
    return new Players(game, this.#start?.start === game.start ? this.#start.board : null);
  }

  get board() {
    return this.stage.occupant(this.players.ui.makeBoard);
  }

  /**
   * Opens another game. The browser's Back returns to this one, and so does Undo in the end.
   * @param {State} state
   */
  open(state) {
    history.pushState(null, '');
    this.history.open(state);
    this.show();
    if (matchMedia('(pointer: coarse)').matches) ignoreTaps(document.body);
    scrollTo(0, 0);
  }

  /**
   * Opens a game in which the engine may move at once.
   * @param {Game} game
   * @param {string} mode
   */
  begin(game, mode) {
    this.open({...stateOf(game, mode), isLive: true});
  }

  /** @param {string} mode */
  async switchTo(mode) {
    const {state} = this;
    if (mode === state.mode) return;
    const next = (await this.modes[state.mode].leave?.(mode)) ?? {...state, mode};
    if (state !== this.state) return;
    if (next.game.start !== state.game.start || next.game.tree !== state.game.tree) {
      return this.open(next);
    }
    if (next.game === state.game) this.history.look(next);
    else this.history.change(next);
    this.show();
  }

  /** @param {Path} path of a position that the game has */
  goTo(path) {
    if (isSamePath(path, this.path)) return;
    this.history.look({...this.state, path, isLive: false});
    this.show();
  }

  /**
   * Goes to a position, and adds the moves to it that the game lacks.
   * @param {Place} place
   */
  explore({start, path}) {
    if (start !== this.game.start) return;
    const game = withTried(this.game, path);
    if (game === this.game) return this.goTo(path);
    this.change({game, path, isLive: false});
  }

  /** @param {Partial<State>} changes one step for Undo */
  change(changes) {
    this.history.change({...this.state, ...changes});
    this.show();
  }

  /**
   * A change that needs no new position drawn.
   * @param {Partial<State>} changes
   * @param {import('./model/history.js').Change} about
   */
  edit(changes, about) {
    this.history.change({...this.state, ...changes}, about);
    if (this.#takeTurn && this.#view) describe(this.#view, this.players);
    this.#publish();
  }

  /**
   * @param {View} view which must still be shown
   * @param {Turn} turn
   * @param {boolean} isReply if so, Undo takes it back together with the change before it
   */
  play(view, turn, isReply = false) {
    if (view !== this.#view) return;
    const {state, players} = this;
    const path = [...view.path, players.ui.moveOf(turn)];
    const isGame = state.mode === 'play';
    const game = isGame
      ? withPlayed({...state.game, seats: players.seatsAt(view)}, path)
      : withTried(state.game, path);
    const next = {...state, game, path, isLive: isGame || state.mode === 'problems'};
    if (isReply) this.history.amend(next);
    else this.history.change(next);
    this.modes[state.mode].onPlayed?.();
    this.show(turn);
  }

  get canUndo() {
    return this.history.canUndo || this.#isTurnBegun || this.#ownMoveBefore() !== null;
  }

  undo() {
    const path = this.#ownMoveBefore();
    if (this.#isTurnBegun) this.#drawn = null;
    else if (path) this.history.retreat({...this.state, path, isLive: false});
    else this.history.undo();
    this.show();
  }

  redo() {
    this.history.redo();
    this.show();
  }

  /**
   * Waits for a person's turn, made on the board or typed, and plays it.
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {(turn: Turn) => void} [onTurn] called before it is played
   */
  async ask(view, signal, onTurn) {
    /** @type {Turn} */
    const turn = await until(signal, (resolve, during) => {
      this.#takeTurn = resolve;
      during.addEventListener('abort', () => (this.#takeTurn = null));
      const question = {view, name: this.players.at(view.mover).name, onStep: () => this.notify()};
      this.guard(async () => resolve(await this.board.ask(question, during)), during);
    });
    onTurn?.(turn);
    this.play(view, turn);
  }

  /** @param {string} move */
  async type(move) {
    const [takeTurn, view] = [this.#takeTurn, this.#view];
    if (!takeTurn || !view) throw new Error(words.notYourTurn);
    takeTurn(await this.rules.describe(view, move));
  }

  /** @param {Turn} [made] the turn that has just led here */
  show(made) {
    this.#shown.abort();
    const {signal} = (this.#shown = new AbortController());
    this.#view = this.hint = null;
    clearAlert();
    setActions();
    setBusy(true);
    this.#publish();
    this.guard(async () => {
      const {start} = this.game;
      if (this.#start?.start !== start) {
        this.#start = {start, board: (await this.rules.boards([start], signal))[0]};
        this.notify();
      }
      const mode = this.modes[this.mode];
      const coming = this.rules.view({start, path: this.path}, signal);
      const [view] = await Promise.all([
        coming,
        mode.drawsBoard || this.#animate(made, coming, signal),
      ]);
      signal.throwIfAborted();
      if (!mode.drawsBoard) {
        this.board.draw(view);
        this.#drawn = view;
        describe(view, this.players);
        setBusy(false);
      }
      this.#view = view;
      await mode.run(view, signal, Boolean(made));
    }, signal);
  }

  notify() {
    for (const listener of this.listeners) listener();
  }

  /**
   * Runs a job, and tells the person if it fails.
   * @param {() => Promise<unknown>} job
   * @param {AbortSignal} [signal] once it is aborted, errors are not shown
   */
  async guard(job, signal) {
    try {
      await job();
    } catch (error) {
      if (!signal?.aborted) showError(error, this);
    }
  }

  /**
   * Shows the move from the position that is drawn, if that is the one before. A move that has just
   * been made does not wait for the engine.
   * @param {Turn | undefined} made
   * @param {Promise<View>} coming
   * @param {AbortSignal} signal
   */
  async #animate(made, coming, signal) {
    const {game, path} = this;
    const drawn = this.stage.holds(this.players.ui.makeBoard) ? this.#drawn : null;
    this.#drawn = null;
    if (drawn?.start !== game.start || !isSamePath(drawn.path, path.slice(0, -1))) return;
    const turn = made ?? (await coming).last;
    signal.throwIfAborted();
    if (turn) await this.board.animate(turn, signal);
  }

  /** Writes the address, and has everything displayed anew but the board and the mode's panel. */
  #publish() {
    this.#writeAddress();
    this.notify();
  }

  #writeAddress() {
    const {address} = this.history;
    try {
      if (address !== location.hash) history.replaceState(null, '', address);
    } catch {
      setTimeout(() => this.#writeAddress(), 1000); // Browsers limit how often this may be done.
    }
  }

  get #isTurnBegun() {
    return this.#takeTurn !== null && this.board.isTurnBegun;
  }

  /**
   * In a game that was opened with its moves, Undo goes back through those of a person, and keeps
   * them. This is the position before the last one.
   */
  #ownMoveBefore() {
    if (this.mode !== 'play' || !this.history.isAtOpening) return null;
    const {players, path} = this;
    const ply = path.findLastIndex((_, before) => players.isPerson(players.moverAt(before)));
    return ply < 0 ? null : path.slice(0, ply);
  }
}
