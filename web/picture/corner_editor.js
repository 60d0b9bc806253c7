// Shows a picture with a board's lines over it, whose corners a person drags into place.

import {html, svg} from '../dom.js';
import {pathThrough} from '../gipf/drawing.js';
import {LINES, placeOf} from '../gipf/geometry.js';
import {ARROWS} from '../stage.js';
import {words} from '../words.js';
import {canvasWith} from './pixels.js';
import {HANDLES, isConvex, projection} from './projection.js';

/** @typedef {import('../stage.js').Point} Point */

export class CornerEditor {
  /** @type {Point[]} The pixels of HANDLES. */
  handles;
  element;
  #picture;
  #lines = svg('path');
  #buttons;

  /**
   * @param {ImageData} picture
   * @param {Point[]} [handles] by default, of a board in the middle
   */
  constructor(picture, handles) {
    const {width, height} = (this.#picture = picture);
    const scale = Math.min(width, height) / 1000;
    this.handles =
      handles ??
      HANDLES.map(placeOf).map(({x, y}) => ({x: width / 2 + scale * x, y: height / 2 + scale * y}));
    this.#buttons = HANDLES.map((name, i) => this.#makeHandle(name, i));
    const overlay = svg('svg', {viewBox: `0 0 ${width} ${height}`}, this.#lines);
    this.element = html('div', {class: 'corners'}, canvasWith(picture), overlay, ...this.#buttons);
    this.element.style.setProperty('--ratio', `${width / height}`);
    this.#draw();
  }

  /**
   * @param {string} name
   * @param {number} index
   */
  #makeHandle(name, index) {
    const label = words.picture.corner(name);
    const handle = html('button', {type: 'button', 'aria-label': label}, html('span', {}, name));
    /** @type {Point} From the pointer to the handle, so that a finger need not cover the dot. */
    let grip = {x: 0, y: 0};
    handle.addEventListener('pointerdown', (event) => {
      handle.setPointerCapture(event.pointerId);
      const [at, pointer] = [this.handles[index], this.#pixelAt(event)];
      grip = {x: at.x - pointer.x, y: at.y - pointer.y};
    });
    handle.addEventListener('pointermove', (event) => {
      if (handle.hasPointerCapture(event.pointerId)) this.#move(index, this.#pixelAt(event), grip);
    });
    handle.addEventListener('keydown', (event) => {
      const way = ARROWS.get(event.key);
      if (!way) return;
      event.preventDefault();
      event.stopPropagation();
      const step = this.#picture.width / (event.shiftKey ? 25 : 200);
      this.#move(index, this.handles[index], {x: step * way.x, y: step * way.y});
    });
    return handle;
  }

  /** @param {Point} pointer on the screen */
  #pixelAt({x, y}) {
    const {left, top, width} = this.element.getBoundingClientRect();
    const scale = this.#picture.width / width;
    return {x: scale * (x - left), y: scale * (y - top)};
  }

  /**
   * @param {number} index
   * @param {Point} from
   * @param {Point} by
   */
  #move(index, from, by) {
    const moved = this.handles.with(index, {
      x: Math.min(Math.max(from.x + by.x, 0), this.#picture.width),
      y: Math.min(Math.max(from.y + by.y, 0), this.#picture.height),
    });
    if (isConvex(moved)) this.handles = moved;
    this.#draw();
  }

  #draw() {
    const project = projection(this.handles);
    this.#lines.setAttribute('d', LINES.map((line) => pathThrough(line.map(project))).join(''));
    this.#buttons.forEach(({style}, i) => {
      style.left = `${(100 * this.handles[i].x) / this.#picture.width}%`;
      style.top = `${(100 * this.handles[i].y) / this.#picture.height}%`;
    });
  }
}
