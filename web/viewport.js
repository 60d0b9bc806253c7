// The part of a board that is in sight, on two layers of SVG.
//
// A large board is slow to paint. So the still layer is painted with a margin, and while the view
// moves, that picture is only shifted and scaled, for as long as it covers the view.

import {svg} from './dom.js';
import {oncePerFrame} from './waiting.js';

/** @typedef {import('./stage.js').Point} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const MARGIN = 0.3;
const MOST_PIXELS_A_UNIT = 1.2;
// A board that would be smaller opens zoomed in on the middle of its floor.
const TOO_FEW_PIXELS_A_UNIT = 0.04;
const MILLISECONDS_TO_SETTLE = 200;

/**
 * @param {Box} outer
 * @param {Box} inner
 */
function covers(outer, inner) {
  const [left, top] = [inner.x - outer.x, inner.y - outer.y];
  return (
    Math.min(left, top, outer.width - inner.width - left, outer.height - inner.height - top) >= 0
  );
}

export class Viewport {
  /** For what changes only with the position. */
  still = svg('svg', {'aria-hidden': 'true'});
  live = svg('svg', {'aria-hidden': 'true'});
  /** @type {Box} */
  visible = {x: 0, y: 0, width: 1, height: 1};
  /** What the still layer shows. */
  painted = this.visible;
  pixelsPerUnit = 1;
  /** @type {(repaints: boolean) => void} Called when `visible` has changed, or `painted` too. */
  onView = () => {};

  #element;
  #bounds = this.visible;
  #zoom = 1;
  #centre = {x: 0, y: 0};
  #settling = 0;
  #followSoon = oncePerFrame(() => this.#follow());

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.append(this.still, this.live);
    this.still.style.inset = `${-100 * MARGIN}%`;
    this.still.style.width = this.still.style.height = `${100 + 200 * MARGIN}%`;
    new ResizeObserver(() => this.setBounds(this.#bounds)).observe(element);
  }

  /**
   * The view stays as it is if the bounds are the same.
   * @param {Box} bounds
   */
  setBounds(bounds) {
    const isNew = JSON.stringify(bounds) !== JSON.stringify(this.#bounds);
    if (isNew) this.#zoom = 1;
    this.#bounds = bounds;
    this.#fit();
    if (isNew && this.pixelsPerUnit < TOO_FEW_PIXELS_A_UNIT) {
      this.zoomBy(0.25 / this.pixelsPerUnit, {
        x: bounds.x + bounds.width / 2,
        y: bounds.y + bounds.height,
      });
    }
    this.#paint();
  }

  /** @param {Point} pixel on the screen */
  pointAt(pixel) {
    const {left, top} = this.#element.getBoundingClientRect();
    const {visible, pixelsPerUnit: scale} = this;
    return {x: visible.x + (pixel.x - left) / scale, y: visible.y + (pixel.y - top) / scale};
  }

  /**
   * Pans to a point, unless it is well in sight.
   * @param {Point} point
   */
  reveal(point) {
    if (this.#zoom === 1) return;
    const {width, height} = this.visible;
    const centre = this.#centre;
    if (Math.abs(point.x - centre.x) > 0.42 * width) centre.x = point.x;
    if (Math.abs(point.y - centre.y) > 0.42 * height) centre.y = point.y;
    this.pan(0, 0);
  }

  /**
   * @param {number} factor
   * @param {Point} fixed the point that stays where it is
   */
  zoomBy(factor, fixed = this.#centre) {
    const {x, y} = this.#centre;
    const before = this.#zoom;
    this.#zoom *= factor;
    this.#fit();
    const shrink = before / this.#zoom;
    this.#centre = {
      x: fixed.x + (x - fixed.x) * shrink,
      y: fixed.y + (y - fixed.y) * shrink,
    };
    this.pan(0, 0);
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    this.#centre.x += right / this.pixelsPerUnit;
    this.#centre.y += down / this.pixelsPerUnit;
    this.#fit();
    this.#followSoon(null);
  }

  /** Keeps the board in sight, and works out what is visible. */
  #fit() {
    const bounds = this.#bounds;
    const across = Math.max(this.#element.clientWidth, 1);
    const down = Math.max(this.#element.clientHeight, 1);
    const fitting = Math.min(across / bounds.width, down / bounds.height, MOST_PIXELS_A_UNIT);
    this.#zoom = Math.max(Math.min(this.#zoom, MOST_PIXELS_A_UNIT / fitting), 1);
    this.pixelsPerUnit = fitting * this.#zoom;
    const [width, height] = [across / this.pixelsPerUnit, down / this.pixelsPerUnit];
    /** @type {(at: number, from: number, length: number, shown: number) => number} */
    const clamp = (at, from, length, shown) => {
      const play = Math.max(length - shown, 0) / 2;
      return Math.min(Math.max(at, from + length / 2 - play), from + length / 2 + play);
    };
    const x = clamp(this.#centre.x, bounds.x, bounds.width, width);
    const y = clamp(this.#centre.y, bounds.y, bounds.height, height);
    this.#centre = {x, y};
    this.visible = {x: x - width / 2, y: y - height / 2, width, height};
  }

  #follow() {
    const {visible, painted, pixelsPerUnit} = this;
    if (!covers(painted, visible)) return this.#paint();
    const right = (painted.x + painted.width / 2 - this.#centre.x) * pixelsPerUnit;
    const down = (painted.y + painted.height / 2 - this.#centre.y) * pixelsPerUnit;
    const scale = painted.width / (1 + 2 * MARGIN) / visible.width;
    this.still.style.transform = `translate(${right}px, ${down}px) scale(${scale})`;
    this.#show(this.live, visible);
    this.onView(false);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#paint(), MILLISECONDS_TO_SETTLE);
  }

  #paint() {
    const {x, y, width, height} = this.visible;
    const [across, down] = [MARGIN * width, MARGIN * height];
    this.painted = {
      x: x - across,
      y: y - down,
      width: width + 2 * across,
      height: height + 2 * down,
    };
    this.still.style.transform = '';
    this.#show(this.still, this.painted);
    this.#show(this.live, this.visible);
    this.onView(true);
  }

  /**
   * @param {SVGElement} layer
   * @param {Box} box
   */
  #show(layer, {x, y, width, height}) {
    const text = [x, y, width, height].join(' ');
    if (layer.getAttribute('viewBox') !== text) layer.setAttribute('viewBox', text);
  }
}
