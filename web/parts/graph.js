// The first player's chance through a game for two. A click goes to that move.

import {fill, svg} from '../dom.js';

/** @typedef {import('../game.js').Step} Step */

export class Graph {
  element = svg('svg', {class: 'graph', preserveAspectRatio: 'none', 'aria-hidden': 'true'});
  /** @type {Step[]} */
  #steps = [];

  /** @param {(step: Step) => void} goTo */
  constructor(goTo) {
    this.element.addEventListener('click', ({x}) => {
      const {left, width} = this.element.getBoundingClientRect();
      goTo(this.#steps[Math.round(((x - left) / width) * (this.#steps.length - 1))]);
    });
  }

  /**
   * @param {Step[]} steps
   * @param {Step} now
   * @param {string[]} cssClasses of the two players
   */
  draw(steps, now, cssClasses) {
    this.#steps = steps;
    const width = Math.max(steps.length - 1, 0);
    this.element.toggleAttribute('hidden', width < 1);
    this.element.setAttribute('viewBox', `0 0 ${width} 1`);
    const known = steps.filter(({chance}) => chance !== undefined);
    const curve = known.map(({ply, chance = 0}) => `L${ply} ${1 - chance}`).join('');
    const area = (/** @type {number} */ y) => `M${known[0].ply} ${y}${curve}V${y}z`;
    fill(
      this.element,
      ...cssClasses.map(
        (cssClass, seat) =>
          known.length > 0 && svg('path', {class: `area ${cssClass}`, d: area(1 - seat)}),
      ),
      svg('path', {class: 'even', d: `M0 .5H${width}`}),
      svg('path', {class: 'now', d: `M${now.ply} 0V1`}),
    );
  }
}
