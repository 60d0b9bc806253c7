// Lists the games and designs that the browser has kept.

import {button, html} from '../dom.js';
import {uiOf} from '../game_ui.js';
import {readAddress} from '../model/address.js';
import {engineOn} from '../model/seats.js';
import {shelf} from '../model/shelf.js';
import {Players} from '../players.js';
import {titleOf, words} from '../words.js';
import {showDialog} from './dialog.js';

/**
 * Empty for a person.
 * @param {string} seat
 */
function engineName(seat) {
  const {level, elo, follows} = engineOn(seat) ?? {};
  if (follows) return words.follower;
  if (elo) return words.atElo(elo);
  return level ? words.level(level) : '';
}

/** @param {import('../app.js').App} app */
export async function showShelf(app) {
  const works = shelf.value.toReversed().flatMap(({address, time}) => {
    const state = readAddress(address);
    return state ? [{state, time}] : [];
  });
  const cards = works.map(async ({state, time}) => {
    const {game, path, draft} = state;
    const board = await app.rules.boardAt({start: (draft ?? game).start, path});
    const players = new Players(game, board);
    const names = game.seats.map((who, seat) => engineName(who) || players.at(seat).name);
    const when = new Date(time).toLocaleString(words.code, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const text = html(
      'span',
      {},
      html('strong', {}, titleOf((draft ?? game).title) || names.slice(0, 4).join(' – ')),
      html('span', {}, draft ? words.aDesign : words.movesPlayed(path.length)),
      html('small', {}, when),
    );
    return button([uiOf(board.game).thumbnail(board), text], () => {
      dialog.close();
      app.open(state);
    });
  });
  const dialog = showDialog(
    words.earlierGames,
    html('p', {class: 'quiet'}, works.length > 0 ? words.keptHere : words.nothingKept),
    html('div', {class: 'cards'}, ...(await Promise.all(cards))),
  );
}
