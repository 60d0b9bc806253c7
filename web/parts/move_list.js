// The moves of the line that is shown, with its branches and comments.

import {button, byId, fill, html, input, row} from '../dom.js';
import {withTree} from '../model/game.js';
import {faultIn, findingsOn} from '../model/reviews.js';
import {
  isOnMainLine,
  lineThrough,
  mainLine,
  nodesOn,
  withMainLine,
  without,
} from '../model/tree.js';
import {words} from '../words.js';

/** @typedef {import('../app.js').App} App */

// Of a longer game, only so many plies on either side of the present one are listed.
const LISTED_PLIES = 150;

/** @param {App} app */
function itemsOf(app) {
  const {game, path, players} = app;
  if (players.count === 0) return [];
  const line = lineThrough(game.tree, path);
  const main = mainLine(game.tree);
  const fork = line.findIndex((move, ply) => move !== main[ply]);
  const nodes = nodesOn(game.tree, line);
  const findings = findingsOn({start: game.start, path: line});
  /** @type {(before: number, move: string, cssClass: string) => HTMLElement} */
  const link = (before, move, cssClass) => {
    const found = findings[before].after.get(move);
    const label = move + ((found && faultIn(found)?.mark) ?? '');
    return button(label, () => app.goTo([...line.slice(0, before), move]), {
      class: cssClass,
      'data-key': `${before} ${move}`,
      'aria-current': before === path.length - 1 && move === line[before] && 'true',
    });
  };
  /** @type {(text: string) => HTMLElement[]} */
  const comment = (text) => (text ? [html('small', {class: 'comment'}, text)] : []);
  const items = comment(nodes[0].comment).map((text) => html('li', {}, text));
  const from = Math.max(path.length - LISTED_PLIES, 0);
  for (let ply = from; ply <= Math.min(line.length, path.length + LISTED_PLIES); ++ply) {
    const played = nodes[ply + 1];
    const others = nodes[ply].children.filter((child) => child !== played);
    if (!played && others.length === 0) break;
    if (ply === from || players.moverAt(ply) === 0) {
      items.push(html('li', {}, html('span', {class: 'number'}, players.numberOf(ply + 1))));
    }
    const isTried = fork >= 0 && ply >= fork;
    items[items.length - 1].append(
      ...(played ? [link(ply, played.move, isTried ? 'move tried' : 'move')] : []),
      ...others.map(({move}) => link(ply, move, 'branch')),
      ...comment(played ? `${played.intro} ${played.comment}`.trim() : ''),
    );
  }
  return items;
}

/** @param {App} app */
function typingForm(app) {
  const attributes = {
    placeholder: words.typeMove,
    'aria-label': words.typeMove,
    autocapitalize: 'off',
  };
  const text = input(attributes, () => {});
  const form = html('form', {}, text);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!text.value.trim()) return;
    app.guard(async () => {
      await app.type(text.value);
      text.value = '';
    });
  });
  return form;
}

/** @param {App} app */
export function makeMoveList(app) {
  const list = html('ol', {class: 'moves', 'aria-label': words.moves, 'data-empty': words.noMoves});
  const result = html('small');
  const promote = button(words.makeMainLine, () => {
    const {game, path} = app;
    if (isOnMainLine(game.tree, path)) return;
    app.change({game: withTree(game, withMainLine(game.tree, lineThrough(game.tree, path)))});
  });
  const remove = button(words.deleteMove, () => {
    const {game, path} = app;
    if (path.length === 0) return;
    const tree = without(game.tree, path);
    app.change({game: withTree(game, tree), path: path.slice(0, -1), isLive: false});
  });
  const edits = html('div', {class: 'row edits'}, promote, remove);
  fill(byId('moves'), row(typingForm(app)), list, result, edits);
  const showCurrent = () => {
    const current = list.querySelector('[aria-current]');
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  };
  new ResizeObserver(showCurrent).observe(list);
  app.listeners.push(() => {
    const {game, path} = app;
    list.style.setProperty('--players', `${app.players.count}`);
    fill(list, ...itemsOf(app));
    showCurrent();
    result.textContent = game.result;
    promote.setAttribute('aria-disabled', `${isOnMainLine(game.tree, path)}`);
    remove.setAttribute('aria-disabled', `${path.length === 0}`);
  });
}
