// The bundled problems, as tiles under their game and their goal.

import {button, fill, html} from '../dom.js';
import {uiOf} from '../game_ui.js';
import {partsOf} from '../model/goal.js';
import {titleOf, words} from '../words.js';

/** @typedef {import('../library.js').Entry} Entry */

/** @param {Entry} entry */
function headingOf({game, goal}) {
  const {aim} = partsOf(goal);
  return aim === 'win' ? uiOf(game).name : `${uiOf(game).name}: ${words.aims[aim]}`;
}

export class ProblemList {
  element = html('div', {class: 'stack'});
  #open;
  #listed = '';

  /** @param {(entry: Entry) => void} open */
  constructor(open) {
    this.#open = open;
  }

  /**
   * @param {Entry[]} problems
   * @param {string} start the position of the one that is open
   * @param {(position: string) => boolean} isTicked
   */
  show(problems, start, isTicked) {
    const listed = [start, ...problems.map(({position}) => isTicked(position))].join();
    if (listed === this.#listed) return;
    this.#listed = listed;
    /** @param {Entry} entry */
    const tile = (entry) => {
      const number = problems.filter(({game}) => game === entry.game).indexOf(entry) + 1;
      const isDone = isTicked(entry.position);
      const {aim, moves = 0} = partsOf(entry.goal);
      const task = words.tasks[aim](moves);
      const label = [html('strong', {}, `${number}${isDone ? ' ✓' : ''}`), html('small', {}, task)];
      const spoken = [titleOf(entry.title ?? ''), task, isDone && words.solved];
      return button(label, () => this.#open(entry), {
        class: isDone && 'done',
        'data-key': entry.position,
        'aria-label': spoken.filter(Boolean).join(', '),
        'aria-current': `${entry.position === start}`,
      });
    };
    const groups = [...new Set(problems.map(headingOf))].flatMap((heading) => {
      const tiles = problems.filter((entry) => headingOf(entry) === heading).map(tile);
      return [html('h2', {}, heading), html('div', {class: 'problems'}, ...tiles)];
    });
    fill(this.element, ...groups);
    const current = this.element.querySelector('[aria-current=true]');
    if (current instanceof HTMLElement) current.parentElement?.scrollTo(0, current.offsetTop - 60);
  }
}
