// The choice of a game: the three best known as pictures, and all others in a list.

import {button, html, select, svg} from '../dom.js';
import {Game} from '../game.js';
import {Stored} from '../storage.js';
import {words} from '../words.js';
import {en} from '../words/en.js';

/** As a person has last set them. They hold for each new game of as many players. */
export const chosenSeats = new Stored('seats', /** @type {string[]} */ ([]));

/** @param {import('../app.js').App} app */
function startWith(app) {
  return (/** @type {Game} */ game) => {
    game.seats = [...chosenSeats.value];
    app.open(game, 'play');
  };
}

/** @param {import('../app.js').App} app */
export function gameTiles(app) {
  const tiles = Object.entries(words.games).map(([name, label]) => {
    const picture = svg('svg', {'aria-hidden': 'true'}, svg('use', {href: `icons.svg#${name}`}));
    const start = async () => startWith(app)(new Game({start: await app.rules.startOf(name)}));
    return button([picture, html('span', {}, label)], () => app.guard(start));
  });
  return html('div', {class: 'palette games'}, ...tiles);
}

/**
 * @param {import('../app.js').App} app
 * @param {import('../engine/rules.js').Entry[]} boards
 */
export function moreGames(app, boards) {
  /** @type {[string, string][]} */
  const choices = [['', words.moreGames], ...Object.entries(words.variants)];
  boards.forEach(({title = ''}, i) => {
    if (!Object.values(en.games).includes(title)) choices.push([`${i}`, title]);
  });
  const start = async (/** @type {string} */ choice) => {
    const board = boards[Number(choice)];
    startWith(app)(board ? Game.of(board) : new Game({start: await app.rules.startOf(choice)}));
  };
  // It starts at a button's press, since a keyboard passes over every choice on its way.
  const list = select(choices, '', (choice) => (go.hidden = !choice), {
    'aria-label': words.moreGames,
  });
  const go = button(words.start, () => app.guard(() => start(list.value)), {hidden: true});
  return html('div', {class: 'row'}, list, go);
}
