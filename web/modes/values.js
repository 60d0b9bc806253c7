// The proved value of every move, as a table and on the board.

import {html} from '../dom.js';
import {buttonTable} from '../parts/table.js';
import {words} from '../words.js';

/** @typedef {import('../engine/searcher.js').Value} Value */

/**
 * The higher, the better for the mover.
 * @param {Value} value
 */
function worthOf({result, moves}) {
  const beyondAnyLength = 1e6;
  if (result === 'win' || result === 'captures') return beyondAnyLength - moves;
  return result === 'loss' ? moves - beyondAnyLength : 0;
}

/** @param {Value} value */
export function valueText({result, moves}) {
  if (result === 'win') return {long: words.winIn(moves), short: `+${moves}`};
  if (result === 'captures') return {long: words.tasks.capture(moves), short: `×${moves}`};
  if (result === 'draw') return {long: words.draw, short: '='};
  if (result === 'loss') {
    return {long: moves > 0 ? words.lossIn(moves) : words.losesAtOnce, short: `−${moves}`};
  }
  if (moves === 0) return {long: words.notSolved, short: '?'};
  return {long: words.openAfter(moves), short: `>${moves}`};
}

/** @param {Value[]} values */
const ranked = (values) => values.toSorted((a, b) => worthOf(b) - worthOf(a));

/**
 * @param {Value[]} values
 * @returns {import('../game_ui.js').Suggestion[]}
 */
export function suggestionsOf(values) {
  const best = Math.max(...values.map(worthOf));
  return ranked(values).map((value) => {
    const worse = value.result === 'loss' ? 'blunder' : 'fair';
    const grade = worthOf(value) === best && value.result !== 'unknown' ? 'best' : worse;
    return {move: value.move, grade, label: valueText(value).short, isProved: true};
  });
}

/**
 * @param {import('../app.js').App} app
 * @param {import('../model/game.js').Place} place
 * @param {Value[]} values
 */
export function describeValues(app, {start, path}, values) {
  const rows = ranked(values).map((value) => ({
    key: `value ${value.move}`,
    cells: [
      app.players.ui.phrase(value.move),
      valueText(value).long,
      value.score === undefined ? '' : words.score(value.score),
    ],
    act: () => app.explore({start, path: [...path, value.move]}),
  }));
  return [buttonTable('values', rows), html('small', {}, words.legendOfValues)];
}
