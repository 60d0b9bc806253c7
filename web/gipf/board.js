// A GIPF position on the stage, and its pieces in motion.

import {fill, svg} from '../dom.js';
import {translation} from '../stage.js';
import {animate} from '../waiting.js';
import {words} from '../words.js';
import {BOUNDS, arrow, at, cross, emptyBoard, pathThrough, piece, ring} from './drawing.js';
import {along, placeOf} from './geometry.js';
import {askTurn} from './input.js';
import {colourOf, isGipf, positionOf} from './position.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */

const RESERVES = {white: {x: -362, y: -408}, black: {x: 362, y: -408}};

export class GipfBoard {
  /** For the preview of a move, while a person chooses it. */
  overlay = svg('g');
  #trace = svg('g');
  #pieces = svg('g');
  #suggestions = svg('g');
  #reserves = svg('g');
  /** @type {Map<string, SVGElement>} */
  #byPlace = new Map();
  #isPushed = false;

  /** @param {import('../stage.js').Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.viewport.onView = () => {};
    fill(stage.viewport.still, ...emptyBoard());
    fill(
      stage.viewport.live,
      this.#trace,
      this.#reserves,
      this.#pieces,
      this.#suggestions,
      this.overlay,
    );
    stage.setBounds(BOUNDS, false);
  }

  /**
   * @param {import('../engine/rules.js').BoardData} board
   * @param {Turn | null} [last]
   */
  draw(board, last) {
    this.show(positionOf(board));
    if (!last) return;
    const route = [...last.path, ...last.shifted.map(({to}) => to)];
    const gone = [...last.taken_before, ...last.taken_after];
    fill(
      this.#trace,
      route.length > 0 && svg('path', {class: 'trace', d: pathThrough(route.map(placeOf))}),
      ...route.slice(1).map((place) => ring(place, 'entered')),
      ...gone.map(({place}) => ring(place, 'gone')),
    );
  }

  /** @param {import('./position.js').Position} position */
  show({pieces, reserves}) {
    this.#byPlace.clear();
    this.#isPushed = false;
    for (const layer of [this.#pieces, this.#suggestions, this.overlay, this.#trace]) fill(layer);
    for (const [place, letter] of pieces) this.#add(place, letter);
    const piles = ['w', 'b'].flatMap((letter, seat) => {
      const pile = RESERVES[colourOf(letter)];
      const label = svg('text', {class: 'coordinate', x: pile.x, y: pile.y + 62}, words.reserve);
      return [piece(pile, letter, reserves[seat]), label];
    });
    fill(this.#reserves, ...piles);
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async animate(turn, signal) {
    if (!this.#isPushed) {
      await this.take(turn.taken_before, signal);
      await this.push(turn, signal);
    }
    await this.take(turn.taken_after, signal);
  }

  /**
   * @param {import('../engine/rules.js').Piece[]} pieces which may be gone already
   * @param {AbortSignal} signal
   */
  async take(pieces, signal) {
    /** @type {[Element, Keyframe[]][]} */
    const motions = [];
    for (const {place, piece: letter} of pieces) {
      const element = this.#byPlace.get(place);
      if (!element) continue;
      this.#byPlace.delete(place);
      const here = translation(placeOf(place));
      const frames = [
        {transform: `${here} scale(1)`},
        {transform: `${here} scale(1.15)`, opacity: 1, offset: 0.4},
        {transform: `${translation(this.#exitOf(place, letter))} scale(0.6)`, opacity: 0},
      ];
      motions.push([element, frames]);
    }
    await animate(motions, {duration: 650, easing: 'ease-in-out'}, signal);
    for (const [element] of motions) element.remove();
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async push(turn, signal) {
    this.#isPushed = true;
    for (const layer of [this.#trace, this.#suggestions, this.overlay]) fill(layer);
    if (turn.path.length === 0) return;
    const [dot, entry] = turn.path;
    this.#add(dot, turn.piece);
    /** @type {[Element, Keyframe[]][]} */
    const motions = [];
    for (const {from, to} of [{from: dot, to: entry}, ...turn.shifted].reverse()) {
      const element = /** @type {SVGElement} */ (this.#byPlace.get(from));
      this.#byPlace.delete(from);
      this.#byPlace.set(to, element);
      motions.push([element, [from, to].map((end) => ({transform: translation(placeOf(end))}))]);
      element.style.transform = translation(placeOf(to));
    }
    await animate(motions, {duration: 380, easing: 'ease-in-out'}, signal);
  }

  /**
   * Shows the pieces where a push would leave them, until the next call.
   * @param {Turn | undefined} turn
   * @param {string[]} taken the places that it is sure to clear
   */
  preview(turn, taken = []) {
    const moved = new Map(turn?.shifted.map(({from, to}) => [from, to]));
    for (const [place, element] of this.#byPlace) {
      element.style.transform = translation(placeOf(moved.get(place) ?? place));
    }
    this.#pieces.classList.toggle('previewing', Boolean(turn));
    if (!turn) return fill(this.overlay);
    const ghost = piece(placeOf(turn.path[1]), turn.piece);
    ghost.classList.add('ghost');
    fill(this.overlay, ghost, arrow(turn, 'chosen'), ...taken.map(cross));
  }

  /** @param {import('../game_ui.js').Suggestion[]} suggestions */
  suggest(suggestions) {
    const shapes = suggestions.flatMap(({turn, grade}, rank) => [
      turn.path.length > 0 &&
        arrow(turn, `${grade} ${rank > 0 && grade !== 'best' ? 'faint' : ''}`),
      ...(rank === 0 ? turn.taken_before : []).map(({place}) => cross(place)),
      isGipf(turn.piece) && at(placeOf(turn.path[0]), 'tag', svg('text', {}, 'G')),
    ]);
    fill(this.#suggestions, ...shapes);
  }

  /**
   * @param {import('../engine/rules.js').View} view
   * @param {AbortSignal} signal
   */
  ask(view, signal) {
    return askTurn(this, view, signal);
  }

  /**
   * @param {string} place
   * @param {string} letter
   */
  #add(place, letter) {
    const element = piece(placeOf(place), letter);
    this.#byPlace.set(place, element);
    this.#pieces.append(element);
  }

  /**
   * A piece that is taken drifts towards its owner's side.
   * @param {string} place
   * @param {string} letter
   */
  #exitOf(place, letter) {
    return along(placeOf(place), RESERVES[colourOf(letter)], 0.3);
  }
}
