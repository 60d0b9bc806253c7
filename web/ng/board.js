// A 4Gewinnt-NG position on the stage, and its stones in motion.

import {fill, svg} from '../dom.js';
import {translation} from '../stage.js';
import {animate} from '../waiting.js';
import {
  EDGE,
  cellAt,
  centreOf,
  centreOfPlace,
  face,
  frame,
  ring,
  rowOf,
  stone,
  routeOf,
} from './drawing.js';
import {askColumn} from './input.js';
import {styleOf, ownerOf, positionOf} from './position.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */
/** @typedef {import('../game_ui.js').Suggestion} Suggestion */

export class NgBoard {
  position = {rows: [['.']], mover: 0, players: 1};
  /** For the preview of a move, while a person chooses it. */
  overlay = svg('g');
  #frame = svg('g');
  #rows = svg('g');
  /** @type {string[]} Each row as it is drawn. */
  #drawn = [];
  #faces = svg('g');
  #marks = svg('g');
  #suggested = svg('g');
  #ruler = svg('g', {class: 'ruler'});
  /** @type {Map<number, Suggestion>} By column. */
  #values = new Map();
  #facesFor = '';
  /** @type {Turn[]} */
  #turns = [];
  isTurnBegun = false;

  /** @param {import('../stage.js').Stage} stage */
  constructor(stage) {
    this.stage = stage;
    fill(stage.viewport.still, this.#frame, this.#rows, this.#faces);
    fill(stage.viewport.live, this.#marks, this.#suggested, this.#ruler, this.overlay);
    stage.viewport.onView = (repaints) => {
      this.#drawRuler();
      if (!repaints) return;
      this.#rows.classList.toggle('far', stage.viewport.pixelsPerUnit < 0.14);
      this.#drawFaces();
    };
  }

  /** @param {import('../engine/rules.js').View} view */
  draw({board, last, turns}) {
    this.#turns = turns;
    this.show(positionOf(board));
    fill(this.overlay);
    const line = last?.winning_line.map(centreOfPlace) ?? [];
    const [from, to] = [line[0], line[line.length - 1]];
    const landing = last && centreOfPlace(last.path[last.path.length - 1]);
    fill(
      this.#marks,
      ...line.map((point) => ring(point, 'winning')),
      from && svg('path', {class: 'winning-line', d: `M${from.x} ${from.y}L${to.x} ${to.y}`}),
      !from && landing && ring(landing, 'last'),
    );
  }

  /**
   * Draws only the rows that have changed.
   * @param {import('./position.js').Position} position
   * @param {SVGElement[]} marks to stand over the cells
   */
  show(position, marks = []) {
    fill(this.#marks, ...marks);
    const {rows} = (this.position = position);
    if (rows.length !== this.#drawn.length) fill(this.#rows, ...rows.map(() => svg('g')));
    const texts = rows.map((cells) => cells.join(''));
    texts.forEach((text, row) => {
      if (text === this.#drawn[row] && rows.length === this.#drawn.length) return;
      this.#rows.children[row].replaceWith(rowOf(rows[row], row));
    });
    const [width, height] = [100 * rows[0].length, 100 * rows.length];
    const outline = frame(rows);
    if (!outline.isEqualNode(this.#frame.firstChild)) fill(this.#frame, outline);
    this.#drawn = texts;
    this.#facesFor = '';
    this.#values.clear();
    fill(this.#suggested);
    // Above the board there is room for the stone to be dropped, and for the ruler at any size.
    const above = Math.max(150, 0.07 * Math.max(width, height));
    const bounds = {x: -EDGE, y: -above, width: width + 2 * EDGE, height: height + above + EDGE};
    this.stage.setBounds(bounds, Math.max(width, height) > 1200);
  }

  /** True if values are shown. They take the room above the board. */
  get hasValues() {
    return this.#values.size > 0;
  }

  /** The mover's stone. */
  get seat() {
    return styleOf(this.position.mover, this.position.players);
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async animate(turn, signal) {
    const route = routeOf(turn);
    const falling = stone(route[route.length - 1], this.seat);
    fill(this.overlay, falling);
    const frames = route.map((point) => ({transform: translation(point)}));
    const duration = Math.min(170 * Math.sqrt(route.length), 1100);
    this.stage.viewport.reveal(route[route.length - 1]);
    await animate(
      [{element: falling, frames}],
      {duration, easing: 'cubic-bezier(.35, 0, .9, .55)'},
      signal,
    );
  }

  /** @param {Suggestion[]} suggestions */
  suggest(suggestions) {
    const turnsOf = (/** @type {string} */ move) =>
      this.#turns.filter((turn) => turn.move === move);
    this.#values = new Map(
      suggestions.flatMap((each) => turnsOf(each.move).map(({input}) => [Number(input) - 1, each])),
    );
    // The landing cell is marked for the best move, and for a move without a value.
    const marked = suggestions.filter(({label}, rank) => !label || rank === 0);
    const landings = marked
      .flatMap(({move}) => turnsOf(move).slice(0, 1))
      .map(({path}) => centreOfPlace(path[path.length - 1]));
    fill(this.#suggested, ...landings.map((point) => ring(point, 'suggested')));
    if (landings.length > 0 && !suggestions[0].label) this.stage.viewport.reveal(landings[0]);
    this.#drawRuler();
  }

  movesLeft() {
    return [];
  }

  /** @param {string} move */
  propose(move) {
    this.suggest([{move, grade: 'best'}]);
    return move;
  }

  /**
   * @param {import('../game_ui.js').Question} question
   * @param {AbortSignal} signal
   */
  ask({view}, signal) {
    return askColumn(this, view, signal);
  }

  /**
   * The first and last column and row.
   * @param {import('../viewport.js').Box} box
   */
  #cellsIn({x, y, width, height}) {
    const [from, to] = [cellAt({x, y}), cellAt({x: x + width, y: y + height})];
    const {rows} = this.position;
    return {
      left: Math.max(from.column, 0),
      right: Math.min(to.column, rows[0].length - 1),
      top: Math.max(from.row, 0),
      bottom: Math.min(to.row, rows.length - 1),
    };
  }

  /** Only those in sight, and only where they are large enough to be seen. */
  #drawFaces() {
    const {rows, players} = this.position;
    const {left, right, top, bottom} = this.#cellsIn(this.stage.viewport.painted);
    const isLegible = this.stage.viewport.pixelsPerUnit > (players > 2 ? 0.16 : 0.3);
    const wanted = isLegible ? [left, right, top, bottom].join() : 'none';
    if (wanted === this.#facesFor) return;
    this.#facesFor = wanted;
    const faces = [];
    for (let row = top; isLegible && row <= bottom; ++row) {
      for (let column = left; column <= right; ++column) {
        const owner = ownerOf(rows[row][column]);
        if (owner >= 0) faces.push(face(centreOf(column, row), styleOf(owner, players).letter));
      }
    }
    fill(this.#faces, ...faces);
  }

  /** The columns' numbers and values. They stay in sight when the board's top is not. */
  #drawRuler() {
    const {visible, pixelsPerUnit} = this.stage.viewport;
    const {left, right} = this.#cellsIn(visible);
    const size = Math.max(28, 12 / pixelsPerUnit);
    const base = Math.max(-EDGE, visible.y + (this.hasValues ? 3.4 : 1.5) * size);
    const every = [1, 2, 5, 10, 20, 50].find((step) => 100 * step > 2.2 * size) ?? 100;
    const shapes = [];
    if (base > 0) shapes.push(svg('rect', {...visible, class: 'band', height: base - visible.y}));
    for (let column = left; column <= right; ++column) {
      const {x} = centreOf(column, 0);
      if ((column + 1) % every === 0) {
        shapes.push(svg('text', {x, y: base - 0.75 * size, 'font-size': size}, `${column + 1}`));
      }
      const value = this.#values.get(column);
      if (!value) continue;
      const [y, height] = [base - 3.1 * size, 1.6 * size];
      const tag = svg('rect', {x: x - 46, y, width: 92, height, rx: Math.min(height / 3, 46)});
      const isLong = (value.label?.length ?? 0) > 3;
      const attributes = {x, y: y + height / 2, 'font-size': isLong ? 0.85 * size : size};
      const label = size < 42 && svg('text', attributes, value.label ?? '▼');
      shapes.push(svg('g', {class: `value ${value.grade}`}, tag, label));
    }
    fill(this.#ruler, ...shapes);
  }
}
