// The choice of a game: the three best known as pictures, and all others in a dialog.

import {button, html, icon} from '../dom.js';
import {uiOf} from '../game_ui.js';
import {newGame} from '../model/game.js';
import {usualSeats} from '../model/seats.js';
import {titleOf, words} from '../words.js';
import {showDialog} from './dialog.js';

/** @typedef {import('../app.js').App} App */

/**
 * @param {App} app
 * @param {string} start
 * @param {string} title
 */
async function begin(app, start, title = '') {
  const [{players}] = await app.rules.boards([start]);
  app.begin(newGame({start, title, seats: usualSeats(players.length)}), 'play');
}

/** @param {App} app */
export function gameTiles(app) {
  const tiles = Object.entries(words.games).map(([name, label]) =>
    button([icon(name), html('span', {}, label)], () =>
      app.guard(async () => begin(app, await app.rules.startOf(name))),
    ),
  );
  return html('div', {class: 'palette games'}, ...tiles);
}

/**
 * Each with its picture, its players, and what is special about it.
 * @param {App} app
 * @param {import('../library.js').Library} library
 */
export async function showMoreGames(app, library) {
  const boards = (await library.boards()).map(({start, title = ''}) => {
    return {start, title, name: titleOf(title), about: Object(words.boards)[title]?.about};
  });
  const variants = Object.entries(words.variants).map(async ([variant, texts]) => {
    return {start: await app.rules.startOf(variant), title: '', ...texts};
  });
  const games = [...boards, ...(await Promise.all(variants))];
  const starts = await app.rules.boards(games.map(({start}) => start));
  const cards = games.map(({start, title, name, about}, i) => {
    const text = html(
      'span',
      {},
      html('strong', {}, name),
      html('small', {}, words.forPlayers(starts[i].players.length)),
      html('span', {}, about),
    );
    return button([uiOf(starts[i].game).thumbnail(starts[i]), text], () => {
      dialog.close();
      app.guard(() => begin(app, start, title));
    });
  });
  const dialog = showDialog(words.moreGames, html('div', {class: 'cards'}, ...cards));
}
