// All that the GIPF board shows, as data, and the shapes that follow from it.

import {svg} from '../dom.js';
import {words} from '../words.js';
import {arrow, at, cross, pathThrough, piece, ring} from './drawing.js';
import {along, placeOf} from './geometry.js';
import {colourOf, isGipf} from './position.js';

/** @typedef {import('../engine/rules.js').Turn} Turn */

/**
 * @typedef {object} Scene
 * @property {import('./position.js').Position} position before the turn
 * @property {Turn | null} last
 * @property {Turn[]} turns those that the person can still make; they agree in the stages done
 * @property {number} stages of them that are done: 1 after the first removal, 2 after the push
 * @property {import('../game_ui.js').Suggestion[]} suggestions
 * @property {{turns: Turn[], open: string[], taken: string[]} | null} choice the removal that is
 *     selected, and the pieces that there is a choice about
 * @property {{turn: Turn, taken: string[]} | null} preview the push that is pointed at
 * @property {{place: string, isHeld: boolean, pushes: Turn[]} | null} dot that is pointed at
 * @property {string | null} cursor the editor's spot
 * @property {string[]} doubts the spots that were not clear in a picture
 */

export const RESERVES = {white: {x: -362, y: -412}, black: {x: 362, y: -412}};

/**
 * @param {import('./position.js').Position} position
 * @returns {Scene}
 */
export function sceneOf(position) {
  const marks = {suggestions: [], choice: null, preview: null, dot: null, cursor: null, doubts: []};
  return {position, last: null, turns: [], stages: 0, ...marks};
}

/**
 * The pieces and reserves after the stages that are done.
 * @param {Scene} scene
 */
export function standing({position, turns: [turn], stages}) {
  if (stages === 0) return position;
  const pieces = new Map(position.pieces);
  for (const {place} of turn.taken_before) pieces.delete(place);
  if (stages > 1 && turn.piece) {
    for (const {from, to} of turn.shifted.toReversed()) pieces.set(to, pieces.get(from) ?? '');
    pieces.set(turn.path[1], turn.piece);
  }
  const seat = position.mover === 'w' ? 0 : 1;
  return {pieces, reserves: position.reserves.with(seat, `${turn.reserve[stages - 1]}`)};
}

/** @param {string[]} reserves */
export function reserveShapes(reserves) {
  return ['w', 'b'].flatMap((letter, seat) => {
    const pile = RESERVES[colourOf(letter)];
    const label = svg('text', {class: 'coordinate', x: pile.x, y: pile.y + 76}, words.reserve);
    const count = piece(pile, letter, reserves[seat]);
    count.classList.add('reserve');
    count.style.transform += ' scale(1.4)';
    return [count, label];
  });
}

/**
 * Beneath the pieces: the last push, and where pieces have come off.
 * @param {Scene} scene
 */
export function traceShapes({last, turns: [turn], stages}) {
  const pushed = stages > 1 ? turn : last;
  const route = pushed ? [...pushed.path, ...pushed.shifted.map(({to}) => to)] : [];
  const gone = [
    ...(last && stages < 2 ? [...last.taken_before, ...last.taken_after] : []),
    ...(stages > 0 ? turn.taken_before : []),
  ];
  return [
    route.length > 0 && svg('path', {class: 'trace', d: pathThrough(route.map(placeOf))}),
    ...(stages > 1 ? [] : route.slice(1)).map((place) => ring(place, 'entered')),
    ...gone.map(({place}) => ring(place, 'gone')),
  ];
}

/**
 * Only of the moves that go on from what is shown. The best is drawn last, and so on top.
 * @param {Scene} scene
 */
function suggestionShapes({suggestions, turns, choice, stages}) {
  const shapes = suggestions.map(({move, grade, isProved}, rank) => {
    if (isProved && rank > 0) return [];
    const turn = (choice?.turns ?? turns).find((each) => each.move === move);
    if (!turn || stages > 1) return [];
    const isFaint = rank > 0 && grade !== 'best';
    return [
      turn.path.length > 0 && arrow(turn, `${grade} ${isFaint ? 'faint' : ''}`),
      ...(rank === 0 && stages === 0 && !choice ? turn.taken_before : []).map(({place}) =>
        cross(place),
      ),
      isGipf(turn.piece) && at(placeOf(turn.path[0]), 'tag', svg('text', {}, 'G')),
    ];
  });
  return shapes.reverse().flat();
}

/**
 * Each push has the value of its best move, between its dot and its first spot.
 * @param {Scene} scene
 */
function valueShapes({suggestions, turns, choice, stages}) {
  if (choice || stages > 1) return [];
  const shapes = new Map();
  for (const {move, grade, label} of suggestions.filter(({isProved}) => isProved)) {
    for (const {path} of turns.filter((turn) => turn.move === move && turn.path.length > 0)) {
      const push = `${path.slice(0, 2)}`;
      if (shapes.has(push)) continue;
      const point = along(placeOf(path[0]), placeOf(path[1]), 0.43);
      shapes.set(push, at(point, `value ${grade}`, svg('circle', {r: 21}), svg('text', {}, label)));
    }
  }
  return [...shapes.values()];
}

/**
 * Above the pieces.
 * @param {Scene} scene
 */
export function markShapes(scene) {
  const {choice, preview, dot, cursor, doubts} = scene;
  const shapes = [...suggestionShapes(scene), ...valueShapes(scene)];
  if (choice)
    shapes.push(...choice.open.map((place) => ring(place, 'open')), ...choice.taken.map(cross));
  if (preview) {
    const ghost = piece(placeOf(preview.turn.path[1]), preview.turn.piece);
    ghost.classList.add('ghost');
    shapes.push(ghost, arrow(preview.turn, 'chosen'), ...preview.taken.map(cross));
  }
  if (dot) {
    shapes.push(
      ...dot.pushes.map((turn) => arrow({...turn, shifted: []}, 'chosen faint')),
      ring(dot.place, dot.isHeld ? 'held' : 'open'),
    );
  }
  for (const place of doubts) {
    const {x, y} = placeOf(place);
    const sign = at({x: x - 32, y: y - 32}, 'doubt', svg('circle', {r: 17}), svg('text', {}, '?'));
    shapes.push(ring(place, 'doubtful'), sign);
  }
  if (cursor) {
    const {x, y} = placeOf(cursor);
    shapes.push(ring(cursor, 'held'), at({x, y: y - 62}, 'tag', svg('text', {}, cursor)));
  }
  return shapes;
}
