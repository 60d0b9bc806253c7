// The first player's chance through a game for two. A click goes to that move.

import {fill, svg} from '../dom.js';

export class Graph {
  element = svg('svg', {class: 'graph', preserveAspectRatio: 'none', 'aria-hidden': 'true'});
  #plies = 0;

  /** @param {(ply: number) => void} goTo */
  constructor(goTo) {
    this.element.addEventListener('click', ({x}) => {
      const {left, width} = this.element.getBoundingClientRect();
      goTo(Math.round(((x - left) / width) * this.#plies));
    });
  }

  /**
   * @param {(number | undefined)[]} chances from the start on
   * @param {number} now the ply to mark
   * @param {string[]} cssClasses of the two players
   */
  draw(chances, now, cssClasses) {
    const width = (this.#plies = Math.max(chances.length - 1, 0));
    this.element.toggleAttribute('hidden', width < 1);
    this.element.setAttribute('viewBox', `0 0 ${width} 1`);
    const first = chances.findIndex((chance) => chance !== undefined);
    const curve = chances.map((chance, ply) =>
      chance === undefined ? '' : `L${ply} ${1 - chance}`,
    );
    const area = (/** @type {number} */ y) => `M${first} ${y}${curve.join('')}V${y}z`;
    fill(
      this.element,
      ...cssClasses.map(
        (cssClass, seat) =>
          first >= 0 && svg('path', {class: `area ${cssClass}`, d: area(1 - seat)}),
      ),
      svg('path', {class: 'even', d: `M0 .5H${width}`}),
      svg('path', {class: 'now', d: `M${now} 0V1`}),
    );
  }
}
