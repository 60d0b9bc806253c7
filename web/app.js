// Holds the game, shows its present position, and hands that to the mode in use.
//
// Each position that is shown has a signal. Whatever waits or searches takes it, and so ends
// when anything else is shown.

import {writeAddress} from './address.js';
import {button, byId, fill, html} from './dom.js';
import {Link, LinkError} from './engine/link.js';
import {Rules} from './engine/rules.js';
import {Searcher} from './engine/searcher.js';
import {Game} from './game.js';
import {chip, uiOf} from './game_ui.js';
import {setBusy, setPrompt, setStatus} from './prompt.js';
import {Stage} from './stage.js';
import {Stored} from './storage.js';
import {until} from './waiting.js';
import {words} from './words.js';

/** @typedef {import('./engine/rules.js').Turn} Turn */
/** @typedef {import('./engine/rules.js').View} View */
/** @typedef {import('./game.js').Step} Step */

/**
 * @typedef {object} Mode
 * @property {HTMLElement} panel
 * @property {(view: View, signal: AbortSignal, isNew: boolean) => Promise<void>} run
 *     `isNew` if a move has just been made, and not looked up
 * @property {(signal: AbortSignal) => Promise<void>} [prepare] runs before the board is drawn
 * @property {() => Promise<void>} [leave] throws to stay
 * @property {() => void} [forget] called when another game is opened
 */

export const lastAddress = new Stored('address', '');

export class App {
  link = new Link();
  rules = new Rules(this.link);
  searcher = new Searcher(this.link, () => this.game.start);
  stage = new Stage();
  game = new Game({start: ''});
  /** @type {Record<string, Mode>} */
  modes = {};
  mode = 'play';
  /** @type {import('./address.js').Draft | null} Nothing while it is as the game has it. */
  draft = null;
  /** @type {() => void} Called when the game, its place or the mode has changed. */
  onChange = () => {};
  /** @type {() => void} Starts again from the address. */
  reconnect = () => {};

  #shown = new AbortController();
  /** @type {{ui: import('./game_ui.js').GameUi, board: import('./game_ui.js').Board} | null} */
  #onStage = null;
  /** @type {Step | null} */
  #drawn = null;
  /** @type {((turn: Turn) => void) | null} */
  #takeTurn = null;

  get ui() {
    return uiOf(this.game.startBoard?.game);
  }

  get board() {
    const {ui} = this;
    if (this.#onStage?.ui !== ui) this.#onStage = {ui, board: ui.makeBoard(this.stage)};
    return this.#onStage.board;
  }

  /** @param {number} index */
  seat(index) {
    return this.ui.seat(index, this.game.players);
  }

  /** Lets an editor draw on the stage. */
  clearStage() {
    this.#onStage = this.#drawn = null;
  }

  /**
   * Opens another game. The browser's Back returns to this one.
   * @param {Game} game
   * @param {string} mode
   */
  open(game, mode) {
    this.replaceGame(game);
    this.restore({game, mode, draft: null});
    scrollTo(0, 0);
  }

  /**
   * The same, without showing it yet.
   * @param {Game} game
   */
  replaceGame(game) {
    history.pushState(null, '');
    for (const each of Object.values(this.modes)) each.forget?.();
    this.game = game;
  }

  /** @param {import('./address.js').State} state */
  restore({game, mode, draft}) {
    this.game = game;
    this.mode = Object.hasOwn(this.modes, mode) ? mode : 'play';
    this.draft = draft;
    this.show();
  }

  /** @param {string} mode */
  async switchTo(mode) {
    if (mode !== this.mode) await this.modes[this.mode].leave?.();
    this.mode = mode;
    this.show();
  }

  /** @param {Step | null | undefined} step */
  goTo(step) {
    if (!step) return;
    this.game.now = step;
    this.show();
  }

  /** @param {Turn} turn of the present position */
  play(turn) {
    const {game} = this;
    const end = game.root.end();
    game.now = game.now.after([this.ui.moveOf(turn)]);
    if (this.mode === 'play') game.now.makeMainLine();
    if (game.root.end() !== end) game.result = '';
    this.show(turn);
  }

  /**
   * Waits for a person's turn, made on the board or typed.
   * @param {View} view
   * @param {AbortSignal} signal
   * @returns {Promise<Turn>}
   */
  ask(view, signal) {
    return until(signal, (resolve, during) => {
      this.#takeTurn = resolve;
      during.addEventListener('abort', () => (this.#takeTurn = null));
      this.guard(async () => resolve(await this.board.ask(view, during)), during);
    });
  }

  /** @param {string} move */
  async type(move) {
    const takeTurn = this.#takeTurn;
    if (!takeTurn) throw new Error(words.notYourTurn);
    const turn = await this.rules.describe(this.game, move);
    this.#drawn = null; // Half a turn may have been made on the board.
    takeTurn(turn);
  }

  /** Writes the address. Call it after a change that `show` does not follow. */
  save() {
    const address = writeAddress(this);
    lastAddress.value = address;
    try {
      if (address !== location.hash) history.replaceState(null, '', address);
    } catch {
      setTimeout(() => this.save(), 1000); // Browsers limit how often this may be done.
    }
    this.onChange();
  }

  /** @param {Turn} [made] the turn that has just led here */
  show(made) {
    this.#shown.abort();
    const {signal} = (this.#shown = new AbortController());
    fill(byId('alert'));
    setBusy(true);
    this.save();
    this.guard(async () => {
      const {game} = this;
      const {start, now} = game;
      if (!game.startBoard) {
        [game.startBoard] = await this.rules.boards([start], signal);
        this.onChange();
      }
      const view = await this.rules.view(start, now.moves(), signal);
      await this.modes[this.mode].prepare?.(signal);
      signal.throwIfAborted();
      const isNext = now.parent && now.parent === this.#drawn;
      this.#drawn = null;
      if (isNext && view.last) await this.board.animate(made ?? view.last, signal);
      this.board.draw(view.board, view.last);
      this.#drawn = now;
      this.#describe(view);
      setPrompt('');
      setBusy(false);
      await this.modes[this.mode].run(view, signal, Boolean(made));
    }, signal);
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
      if (!signal?.aborted) this.showError(error);
    }
  }

  /** @param {unknown} error */
  showError(error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    const text = error instanceof Error ? error.message : String(error);
    const [label, act] =
      error instanceof LinkError
        ? [words.tryAgain, this.reconnect]
        : [words.close, () => fill(byId('alert'))];
    fill(byId('alert'), html('span', {}, text), button(label, act));
  }

  /** @param {View} view */
  #describe({over, winner, reason, mover, last}) {
    const seat = this.seat(winner ?? mover);
    if (!over) return setStatus(chip(seat), words.toMove(seat.name));
    const headline = html('strong', {}, winner === null ? words.draw : words.hasWon(seat.name));
    // The board marks the line, so its cells need not be named.
    const why = last?.winning_line.length ? words.fourInARow : reason;
    setStatus(winner !== null && chip(seat), headline, html('small', {}, why));
  }
}

/**
 * The turn for a move that the engine has named.
 * @param {View} view
 * @param {string} move
 */
export function turnOf(view, move) {
  const turn = view.turns.find((each) => each.move === move);
  if (!turn) throw new Error(`"${move}" is no move here`);
  return turn;
}
