// Lets a person pick a push: by dragging from a dot, by two clicks, or with the arrow keys.

import {button, checkbox} from '../dom.js';
import {announce, setPrompt} from '../prompt.js';
import {ARROWS, isConfirmKey, distance} from '../stage.js';
import {until} from '../waiting.js';
import {words} from '../words.js';
import {along, farDot, placeNear, placeOf} from './geometry.js';
import {isGipf} from './position.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */
/** @typedef {import('../stage.js').Point} Point */
/** @typedef {import('./geometry.js').Place} Place */
/** @typedef {{dot: Place, entry: Place, turns: Turn[]}} Push with each removal after it */

/**
 * Clockwise around the board.
 * @param {Turn[]} turns
 */
function pushesOf(turns) {
  /** @type {Map<string, Push>} */
  const pushes = new Map();
  for (const turn of turns) {
    const [dot, entry] = turn.path.map(placeOf);
    const push = pushes.get(turn.path.join()) ?? {dot, entry, turns: []};
    push.turns.push(turn);
    pushes.set(turn.path.join(), push);
  }
  const angle = (/** @type {Push} */ {dot, entry}) => {
    const {x, y} = along(dot, entry, 0.1);
    return Math.atan2(-x, y);
  };
  return [...pushes.values()].sort((a, b) => angle(a) - angle(b));
}

/**
 * How far a point is from the push's line. It must be clear of the dot.
 * @param {Push} push
 * @param {Point} point
 */
function offLine({dot, entry}, point) {
  const steps = distance(dot, point) / 100;
  const isOnBoard = steps > 0.4 && steps < distance(dot, farDot(dot, entry)) / 100 + 0.5;
  return isOnBoard ? distance(along(dot, entry, steps), point) : Infinity;
}

class PushInput {
  blocksScroll = true;
  /** @type {Push[]} */
  pushes = [];
  /** @type {Place | undefined} The selected dot. */
  #dot;
  #wasSelected = false;
  /** @type {Push | undefined} */
  #shown;
  #board;
  #choose;

  /**
   * @param {import('./board.js').GipfBoard} board
   * @param {(turns: Turn[]) => void} choose
   */
  constructor(board, choose) {
    this.#board = board;
    this.#choose = choose;
  }

  /** @param {Point | null} point */
  hover(point) {
    this.#show(point ? this.#pushAt(point) : undefined, this.#dot ?? this.#dotAt(point));
  }

  /** @param {Point} point */
  grab(point) {
    const dot = this.#dotAt(point);
    // The dot at the far end of a line names the direction.
    if (!dot || (this.#dot && this.#dot !== dot && this.#pushAt(point))) return false;
    this.#wasSelected = this.#dot === dot;
    this.#dot = dot;
    this.hover(point);
    return true;
  }

  /** @param {Point} point */
  drag(point) {
    this.hover(point);
  }

  /** @param {Point} point */
  release(point) {
    const isOnDot = this.#dot && this.#dotAt(point) === this.#dot;
    if (isOnDot && !this.#wasSelected) return;
    const push = this.#pushAt(point);
    if (push) return this.#choose(push.turns);
    this.#dot = undefined;
    this.#show(undefined, undefined);
  }

  /** @param {string} key */
  key(key) {
    const direction = ARROWS.get(key);
    if (isConfirmKey(key) && this.#shown) {
      this.#choose(this.#shown.turns);
    } else if (direction || key === 'Escape') {
      const next =
        this.#shown && direction ? this.pushes.indexOf(this.#shown) + direction.x + direction.y : 0;
      this.#dot = undefined;
      this.#show(direction && this.pushes.at(next % this.pushes.length), undefined);
      announce(this.#shown?.turns[0].input ?? '');
    }
    return Boolean(direction) || isConfirmKey(key);
  }

  /** @param {Point | null} point */
  #dotAt(point) {
    const place = point && placeNear(point);
    return this.pushes.find((push) => push.dot === place)?.dot;
  }

  /** @param {Point} point */
  #pushAt(point) {
    if (!this.#dot) {
      // An empty spot at the edge needs no dot: all pushes to it are the same move.
      const spot = placeNear(point);
      return this.pushes.find((push) => push.entry === spot && push.turns[0].shifted.length === 0);
    }
    const pushes = this.pushes.filter((push) => push.dot === this.#dot);
    if (pushes.length === 1 && this.#dotAt(point) === this.#dot) return pushes[0];
    pushes.sort((a, b) => offLine(a, point) - offLine(b, point));
    return offLine(pushes[0], point) < 55 ? pushes[0] : undefined;
  }

  /**
   * @param {Push | undefined} push
   * @param {Place | undefined} dot whose directions are shown meanwhile
   */
  #show(push, dot) {
    this.#shown = push;
    const turns = push?.turns ?? [];
    const taken = turns.map((turn) => turn.taken_after.map(({place}) => place));
    const surely = taken[0]?.filter((place) => taken.every((each) => each.includes(place)));
    const others = this.pushes.filter((each) => each.dot === dot && each !== push);
    this.#board.update({
      preview: push ? {turn: turns[0], taken: surely} : null,
      dot: dot
        ? {place: dot.name, isHeld: Boolean(this.#dot), pushes: others.map((each) => each.turns[0])}
        : null,
    });
  }
}

/**
 * Narrows the turns to those of one push, or to none if the person goes back.
 * @param {import('./board.js').GipfBoard} board
 * @param {Turn[]} turns
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Turn[]>}
 */
export function askPush(board, turns, text, signal) {
  return until(signal, (choose, during) => {
    const handler = new PushInput(board, choose);
    const [gipfs, singles] = [true, false].map((gipf) =>
      turns.filter((turn) => isGipf(turn.piece) === gipf),
    );
    const enter = (/** @type {boolean} */ gipf) => {
      handler.pushes = pushesOf(gipf ? gipfs : singles);
      handler.key('Escape');
    };
    enter(gipfs.length > 0);
    setPrompt(
      gipfs.length > 0 && singles.length > 0 ? checkbox(words.enterGipf, true, enter) : text,
      board.isTurnBegun && button(words.back, () => choose([])),
    );
    board.stage.listen(handler, during);
    during.addEventListener('abort', () => board.update({preview: null, dot: null}));
  });
}
