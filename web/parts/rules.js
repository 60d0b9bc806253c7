// Teaches the rules of each game, in a few pictures.

import {button, fill, html} from '../dom.js';
import {uiOf} from '../game_ui.js';
import {words} from '../words.js';
import {showDialog} from './dialog.js';

/**
 * @typedef {object} Lesson
 * @property {{title: string, text: string}} words
 * @property {Element} [picture]
 */

/** @param {import('../game_ui.js').GameUi} first */
export function showRules(first) {
  const lessons = html('div', {class: 'lessons'});
  const games = [uiOf('gipf'), uiOf('ng')];
  const show = (/** @type {typeof first} */ game) => {
    tabs.forEach((tab, i) => tab.setAttribute('aria-pressed', `${games[i] === game}`));
    const sections = game
      .lessons()
      .map(({words: {title, text}, picture}) =>
        html('section', {}, html('h3', {}, title), html('p', {}, text), picture),
      );
    fill(lessons, ...sections);
  };
  const tabs = games.map((game) => button(game.name, () => show(game)));
  show(first);
  showDialog(words.rules, html('div', {class: 'row even'}, ...tabs), lessons);
}
