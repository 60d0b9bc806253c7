// The page's state, and all its earlier ones. Every change goes through here, so every change can
// be undone. The tab keeps the history over a reload.

import {readAddress, writeAddress} from './address.js';
import {shelveChange} from './shelf.js';
import {Stored, newestWithin} from './storage.js';

/** @typedef {import('./game.js').State} State */

/**
 * A state, as it is kept.
 * @typedef {object} Entry
 * @property {string} address
 * @property {boolean} isLive
 * @property {boolean} [isOtherGame] than that of its neighbour on the side of the present
 */

/**
 * @typedef {object} Change
 * @property {string} [subject] such as a field that is typed in: changes of it in a row are one step
 * @property {boolean} [isWipe] true if it clears much of the draft
 */

const MOST_STEPS = 1000;
const MOST_LETTERS = 700_000;

/** @type {(name: string) => Stored<Entry[]>} */
const storedList = (name) => new Stored(name, /** @type {Entry[]} */ ([]), 'sessionStorage');

/** @type {(entry: Entry) => State} */
const stateIn = ({address, isLive}) => ({.../** @type {State} */ (readAddress(address)), isLive});

export const lastAddress = new Stored('address', '');

export class History {
  /** @type {State | null} Nothing until the first game is opened. */
  state = null;
  /** The present state's. */
  address = '';

  #present = new Stored('present', /** @type {Entry | null} */ (null), 'sessionStorage');
  // In both, the last entry is the nearest to the present.
  #past = storedList('past');
  #future = storedList('future');
  /** @type {string | undefined} What the last change was of, if more of that joins it. */
  #subject;

  constructor() {
    const entry = this.#present.value;
    if (entry) [this.state, this.address] = [stateIn(entry), entry.address];
  }

  get canUndo() {
    return this.#past.value.length > 0;
  }

  get canRedo() {
    return this.#future.value.length > 0;
  }

  /** True if Undo would leave this game, or do nothing. */
  get isAtOpening() {
    return this.#past.value.at(-1)?.isOtherGame ?? !this.canUndo;
  }

  /**
   * Another position or mode of the same game. Undo passes over it.
   * @param {State} state
   */
  look(state) {
    this.#subject = undefined;
    this.#set(state);
  }

  /**
   * @param {State} state
   * @param {Change} about
   */
  change(state, {subject, isWipe} = {}) {
    if (!subject || subject !== this.#subject) this.#push(this.#past, false);
    this.amend(state, isWipe);
    this.#subject = subject;
  }

  /**
   * Adds to the last change, as the engine's reply does to a person's move.
   * @param {State} state
   */
  amend(state, isWipe = false) {
    const future = this.#future.value;
    const undone = future.length === 1 && !future[0].isOtherGame ? stateIn(future[0]) : undefined;
    shelveChange(this.state ?? state, state, {isWipe, undone});
    if (future.length > 0) this.#future.value = [];
    this.look(state);
  }

  /** @param {State} state of another game */
  open(state) {
    if (this.state) this.#push(this.#past, true);
    this.#future.value = [];
    this.look(state);
  }

  undo() {
    // Else the engine would make its move again at once.
    this.#travel(this.#past, this.#future, {isLive: false});
  }

  redo() {
    this.#travel(this.#future, this.#past, {});
  }

  /**
   * Like Undo, but to a state that the history does not hold.
   * @param {State} state
   */
  retreat(state) {
    this.#push(this.#future, false);
    this.look(state);
  }

  /**
   * @param {Stored<Entry[]>} from
   * @param {Stored<Entry[]>} to
   * @param {Partial<State>} changes
   */
  #travel(from, to, changes) {
    const entry = from.value.at(-1);
    if (!entry) return;
    from.value = from.value.slice(0, -1);
    this.#push(to, entry.isOtherGame ?? false);
    this.look({...stateIn(entry), ...changes});
  }

  /**
   * @param {Stored<Entry[]>} list
   * @param {boolean} isOtherGame
   */
  #push(list, isOtherGame) {
    const entry = {address: this.address, isLive: this.state?.isLive ?? false, isOtherGame};
    list.value = newestWithin([...list.value, entry], MOST_STEPS, MOST_LETTERS);
  }

  /** @param {State} state */
  #set(state) {
    this.state = state;
    this.address = lastAddress.value = writeAddress(state);
    this.#present.value = {address: this.address, isLive: state.isLive};
  }
}
