// A solver's answer and its progress, as people read them.

import {button, html, input, row} from '../dom.js';
import {lineOf} from '../parts/line.js';
import {words} from '../words.js';

/** @typedef {import('../engine/searcher.js').Solution} Solution */

/**
 * As `vierer solve` ends.
 * @param {string} title
 * @param {Solution} solution
 */
function lineToMail(title, {keys, keys_omitted: omitted}) {
  const names = keys.map(({move, also, also_omitted: more}) =>
    also ? `${move} (= ${also.join(' = ')}${more ? ` = ${more} more` : ''})` : move,
  );
  if (omitted) names.push(`${omitted} more, too many to list`);
  return `${title || 'Problem 1'}: ${names.join(' or ')}`;
}

/** @param {string} text */
function copyField(text) {
  const shown = input({readonly: true, value: text, 'aria-label': words.answer}, () => {});
  const copy = button(words.copy, async () => {
    shown.select();
    // A phone that has come over the network has no `clipboard`, which needs HTTPS there.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => document.execCommand('copy'),
      );
    if (isCopied) copy.textContent = words.copied;
  });
  return row(shown, copy);
}

/**
 * @param {string} mover
 * @param {Solution} solution
 */
function verdictOf(mover, {result, moves}) {
  if (result === 'win') return words.wins(mover, moves);
  if (result === 'loss') return words.loses(mover, moves);
  if (result === 'draw') return words.isDrawn;
  if (result === 'none') return words.noWin(mover, moves);
  return [words.notSolved, moves > 0 ? words.noWin(mover, moves) : ''].join(' ');
}

/**
 * @param {import('../app.js').App} app
 * @param {import('../game.js').Step} step where it was found
 * @param {number} mover
 * @param {Solution} solution
 */
export function describeSolution(app, step, mover, solution) {
  const {result, keys, keys_omitted: omitted = 0, line, complete} = solution;
  const firsts = keys.map(({move}) =>
    button(move, () => app.goTo(step.after([move])), {class: 'key'}),
  );
  const label = result === 'win' ? words.keys(keys.length) : words.bestMoves;
  return [
    html('p', {class: 'verdict'}, verdictOf(app.seat(mover).name, solution)),
    result === 'win' && app.game.players > 2 && html('p', {}, words.againstAll),
    keys.length > 0 && row(html('span', {}, label), ...firsts),
    omitted > 0 && html('p', {}, words.notListed(omitted)),
    !complete && keys.length > 0 && html('p', {class: 'wrong'}, words.maybeMoreKeys),
    result === 'win' && keys.length > 0 && copyField(lineToMail(app.game.title, solution)),
    line.length > 0 && html('p', {}, words.mainLine, ' ', lineOf(app, step, line, 'main')),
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
