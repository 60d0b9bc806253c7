// A solver's answer and its progress, as people read them.

import {button, copyButton, html, input, row} from '../dom.js';
import {lineOf} from '../parts/line.js';
import {titleOf, words} from '../words.js';

/** @typedef {import('../engine/searcher.js').Solution} Solution */

/**
 * As `vierer solve` ends.
 * @param {string} title
 * @param {Solution} solution
 */
function lineToMail(title, {keys, keys_omitted: omitted}) {
  const names = keys.map(({move, also, also_omitted: more}) =>
    also ? `${move} (= ${[...also, ...(more ? [words.more(more)] : [])].join(' = ')})` : move,
  );
  if (omitted) names.push(words.tooManyToList(omitted));
  return `${titleOf(title || 'Problem 1')}: ${names.join(` ${words.or} `)}`;
}

/**
 * @param {string} mover
 * @param {Solution} solution
 */
export function verdictOf(mover, {result, moves}) {
  if (result === 'win') return words.wins(mover, moves);
  if (result === 'loss') return words.loses(mover, moves);
  if (result === 'draw') return words.isDrawn;
  if (result === 'none') return words.noWin(mover, moves);
  return [words.notSolved, moves > 0 ? words.noWin(mover, moves) : ''].join(' ');
}

/**
 * @param {import('../app.js').App} app
 * @param {import('../model/game.js').Place} place where it was found
 * @param {Solution} solution
 */
export function describeSolution(app, place, solution) {
  const {result, keys, keys_omitted: omitted = 0, line, complete} = solution;
  const {players, game} = app;
  const {start, path} = place;
  const firsts = keys.map(({move}) =>
    button(move, () => app.explore({start, path: [...path, move]}), {class: 'key'}),
  );
  const label = result === 'win' ? words.keys(keys.length) : words.bestMoves;
  // The title is that of the game's start. Under it, these keys would answer another question.
  const after = path.length > 0 && words.after(`${players.numberOf(path.length)} ${path.at(-1)}`);
  const value = lineToMail(after || game.title, solution);
  const mail = input({readonly: true, value, 'aria-label': words.answer}, () => {});
  return [
    after && html('h2', {class: 'plain'}, after),
    html(
      'p',
      {class: 'verdict'},
      verdictOf(players.at(players.moverAt(path.length)).name, solution),
    ),
    result === 'win' && players.count > 2 && html('p', {}, words.againstAll),
    keys.length > 0 && row(html('span', {}, label), ...firsts),
    omitted > 0 && html('p', {}, words.notListed(omitted)),
    !complete && keys.length > 0 && html('p', {class: 'wrong'}, words.maybeMoreKeys),
    result === 'win' && keys.length > 0 && row(mail, copyButton(mail)),
    line.length > 0 && html('p', {}, words.mainLine, ' ', lineOf(app, place, line, 'main')),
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
