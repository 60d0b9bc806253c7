// A solver's answer and its progress, as people read them.

import {button, copyButton, html, input, row} from '../dom.js';
import {partsOf} from '../model/goal.js';
import {lineOf} from '../parts/line.js';
import {sharesOf} from '../scores.js';
import {titleOf, words} from '../words.js';
import {describeValues} from './values.js';

/** @typedef {import('../engine/searcher.js').Solution} Solution */
/** @typedef {import('../model/goal.js').Goal} Goal */

/**
 * Whether the keys reach the goal, and are not merely the least bad moves.
 * @param {Solution} solution
 */
export function isReached({result}) {
  return ['win', 'holds', 'captures'].includes(result);
}

/**
 * @param {string} mover
 * @param {Goal | undefined} goal
 * @param {Solution} solution
 */
export function verdictOf(mover, goal, {result, moves}) {
  if (result === 'win') return words.wins(mover, moves);
  if (result === 'loss') return words.loses(mover, moves);
  if (result === 'draw') return words.isDrawn;
  if (result === 'holds') return words.holds(mover, moves);
  if (result === 'captures') return words.captures(mover, moves);
  const {aim} = partsOf(goal);
  const attacks = aim === 'capture' ? words.noCapture : words.noWin;
  const ruledOut = (aim === 'survive' || aim === 'only' ? words.noDefence : attacks)(mover, moves);
  return result === 'none' ? ruledOut : [words.notSolved, moves > 0 ? ruledOut : ''].join(' ');
}

/**
 * @param {import('../app.js').App} app
 * @param {import('../model/game.js').Place} place where it was found
 * @param {Goal | undefined} goal
 * @param {Solution} solution
 */
export function describeSolution(app, place, goal, solution) {
  const {result, keys, keys_omitted: omitted = 0, complete, best, each} = solution;
  const {players, game} = app;
  const {start, path} = place;
  const mover = players.at(players.moverAt(path.length)).name;
  const firsts = (best ? [best] : keys).map(({move}) =>
    button(move, () => app.explore({start, path: [...path, move]}), {class: 'key'}),
  );
  const proved = isReached(solution) ? words.keys(keys.length) : words.bestMoves;
  const line = best?.line ?? solution.line;
  // The title is that of the game's start. Under it, these keys would answer another question.
  const after = path.length > 0 && words.after(`${players.numberOf(path.length)} ${path.at(-1)}`);
  const answer = solution.answer ?? keys.map(({move}) => move).join(', ');
  const value = `${titleOf(after || game.title || 'Problem 1')}: ${answer}`;
  const mail = input({readonly: true, value, 'aria-label': words.answer}, () => {});
  const isCooked = solution.cooked && !after && goal === game.goal;
  const stopped = partsOf(goal).aim === 'only' ? words.maybeFewerKeys : words.maybeMoreKeys;
  return [
    after && html('h2', {class: 'plain'}, after),
    html('p', {class: 'verdict'}, verdictOf(mover, goal, solution)),
    result === 'win' && players.count > 2 && html('p', {}, words.againstAll),
    firsts.length > 0 && row(html('span', {}, best ? words.looksBest : proved), ...firsts),
    best && html('p', {}, words.chanceIs(mover, sharesOf({...best, mate: null})[0])),
    omitted > 0 && html('p', {}, words.notListed(omitted)),
    !complete && keys.length > 0 && html('p', {class: 'wrong'}, stopped),
    isCooked && html('p', {class: 'wrong'}, words.cooked),
    row(mail, copyButton(mail)),
    line.length > 0 && html('p', {}, players.ui.mainLine, ' ', lineOf(app, place, line, 'main')),
    ...(each ? describeValues(app, place, each) : []),
    html('small', {}, words.effort(solution.seconds, solution.nodes)),
  ];
}

/** @param {import('../engine/searcher.js').Progress} [progress] */
export function describeProgress(progress) {
  if (!progress) return [html('p', {}, words.solving), html('progress')];
  const {question, moves, decided, first_moves: all, seconds, nodes} = progress;
  return [
    html('p', {}, words.questions[question](moves)),
    html('progress', all > 0 ? {max: all, value: decided} : {}),
    html('small', {}, words.effort(seconds, nodes)),
  ];
}
