// The GIPF board on the stage. It is told its scene, and draws all of it.

import {fill, svg} from '../dom.js';
import {translation} from '../stage.js';
import {animate} from '../waiting.js';
import {BOUNDS, emptyBoard, piece} from './drawing.js';
import {along, placeOf} from './geometry.js';
import {askTurn} from './input.js';
import {colourOf, emptyPosition, positionOf} from './position.js';
import {RESERVES, markShapes, reserveShapes, sceneOf, standing, traceShapes} from './scene.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */
/** @typedef {import('./scene.js').Scene} Scene */

export class GipfBoard {
  scene = sceneOf(emptyPosition());
  isTurnBegun = false;
  /** @type {(turn: Turn) => void} Selects that turn's removal, while a choice is open. */
  select = () => {};

  #empty = svg('g', {}, ...emptyBoard());
  #underlay = svg('g', {class: 'underlay'});
  #trace = svg('g');
  #reserves = svg('g');
  #pieces = svg('g');
  #marks = svg('g');
  /** @type {Map<string, SVGElement>} */
  #byPlace = new Map();

  /** @param {import('../stage.js').Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.viewport.onView = () => {};
    fill(stage.viewport.still, this.#empty, this.#underlay);
    fill(stage.viewport.live, this.#trace, this.#reserves, this.#pieces, this.#marks);
    stage.setBounds(BOUNDS, false);
  }

  /**
   * Lays a picture beneath the pieces, which then stand aside so that the picture's are seen.
   * @param {SVGElement | undefined} picture
   * @param {import('../viewport.js').Box} bounds the picture's
   */
  setUnderlay(picture, bounds) {
    fill(this.#underlay, picture);
    this.#empty.classList.toggle('beneath-picture', Boolean(picture));
    for (const each of [this.#pieces, this.#reserves])
      each.classList.toggle('aside', Boolean(picture));
    this.stage.setBounds(picture ? bounds : BOUNDS, false);
  }

  /** @param {import('../engine/rules.js').View} view */
  draw({board, last, turns}) {
    this.isTurnBegun = false;
    this.update({...sceneOf(positionOf(board)), last, turns});
  }

  /** @param {Partial<Scene>} changes */
  update(changes) {
    const scene = (this.scene = {...this.scene, ...changes});
    // Otherwise the pieces keep their elements, so that a motion runs on.
    if ('stages' in changes) {
      const {pieces, reserves} = standing(scene);
      this.#byPlace = new Map(
        [...pieces].map(([place, letter]) => [place, piece(placeOf(place), letter)]),
      );
      fill(this.#pieces, ...this.#byPlace.values());
      fill(this.#reserves, ...reserveShapes(reserves));
      fill(this.#trace, ...traceShapes(scene));
    }
    const moved = new Map(scene.preview?.turn.shifted.map(({from, to}) => [from, to]));
    for (const [place, element] of this.#byPlace) {
      element.style.transform = translation(placeOf(moved.get(place) ?? place));
    }
    this.#pieces.classList.toggle('previewing', Boolean(scene.preview));
    fill(this.#marks, ...markShapes(scene));
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async animate(turn, signal) {
    // A turn that is typed need not be the one that was begun on the board.
    const stages = this.scene.turns.includes(turn) ? this.scene.stages : 0;
    this.update({turns: [turn], stages, suggestions: []});
    await this.advance([turn], 2, signal);
    await this.#take(turn.taken_after, signal);
  }

  /**
   * Moves the pieces until so many stages of these turns are done.
   * @param {Turn[]} turns
   * @param {1 | 2} stages
   * @param {AbortSignal} signal
   */
  async advance(turns, stages, signal) {
    this.update({turns});
    if (this.scene.stages === 0) {
      await this.#take(turns[0].taken_before, signal);
      this.update({stages: 1});
    }
    if (this.scene.stages === 1 && stages === 2) {
      this.update({stages: 2});
      await this.#slide(turns[0], signal);
    }
  }

  /** @param {import('../game_ui.js').Suggestion[]} suggestions */
  suggest(suggestions) {
    this.update({suggestions});
  }

  movesLeft() {
    return this.isTurnBegun ? [...new Set(this.scene.turns.map(({move}) => move))] : [];
  }

  /** @param {string} move */
  propose(move) {
    const turn = this.scene.turns.find((each) => each.move === move);
    if (!turn) return null;
    const name = this.isTurnBegun ? (turn.input ?? move) : move;
    this.select(turn);
    this.suggest([{move, grade: 'best'}]);
    return name;
  }

  /**
   * @param {import('../game_ui.js').Question} question
   * @param {AbortSignal} signal
   */
  ask(question, signal) {
    return askTurn(this, question, signal);
  }

  /**
   * A piece that is taken drifts towards its owner's side.
   * @param {import('../engine/rules.js').Piece[]} pieces
   * @param {AbortSignal} signal
   */
  async #take(pieces, signal) {
    const motions = pieces.map(({place, piece: letter}) => {
      const here = translation(placeOf(place));
      const exit = along(placeOf(place), RESERVES[colourOf(letter)], 0.3);
      const frames = [
        {transform: `${here} scale(1)`},
        {transform: `${here} scale(1.15)`, opacity: 1, offset: 0.4},
        {transform: `${translation(exit)} scale(0.6)`, opacity: 0},
      ];
      return {element: this.#byPlace.get(place), frames};
    });
    await animate(motions, {duration: 650, easing: 'ease-in-out'}, signal);
  }

  /**
   * Lets the pieces come to where they are drawn.
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async #slide({path: [dot, entry], shifted}, signal) {
    const motions = (dot ? [{from: dot, to: entry}, ...shifted] : []).map(({from, to}) => ({
      element: this.#byPlace.get(to),
      frames: [from, to].map((end) => ({transform: translation(placeOf(end))})),
    }));
    await animate(motions, {duration: 380, easing: 'ease-in-out'}, signal);
  }
}
