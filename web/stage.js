// The area that shows the board. Pointers and keys pan and zoom it, or go to an InputHandler.

import {byId, html, iconButton} from './dom.js';
import {Viewport} from './viewport.js';
import {words} from './words.js';

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} InputHandler
 * @property {boolean} [blocksScroll] if not, a finger that goes up or down scrolls the page even in a grab
 * @property {(point: Point | null) => void} [hover]
 * @property {(point: Point) => boolean} [grab] true to handle a drag from here; false to pan
 * @property {(point: Point) => void} [drag]
 * @property {(point: Point, moved: boolean) => void} [release] of a grab, or of a tap
 * @property {(key: string) => boolean} [key] true if it has used the key
 */

const DRAG_THRESHOLD_PIXELS = 6;

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {Point} point */
export function translation({x, y}) {
  return `translate(${x}px, ${y}px)`;
}

export class Stage {
  #element = byId('stage');
  viewport = new Viewport(this.#element);
  #controls = html('div', {class: 'zoom'});
  zoomable = false;
  /** @type {InputHandler} */
  #handler = {};
  /** @type {Map<number, Point>} The pointers that are down, in pixels. */
  #pointers = new Map();
  #press = {from: {x: 0, y: 0}, grabbed: false, moved: false, taps: false};
  /** @type {{make: unknown, made: unknown} | null} */
  #occupant = null;

  constructor() {
    const element = this.#element;
    element.after(this.#controls);
    this.#controls.append(
      iconButton('plus', words.zoomIn, () => this.#zoomBy(1.6)),
      iconButton('minus', words.zoomOut, () => this.#zoomBy(1 / 1.6)),
      iconButton('fit', words.zoomFit, () => this.#zoomBy(0)),
    );
    element.addEventListener('pointerdown', (event) => this.#down(event));
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#up(event));
    element.addEventListener('pointercancel', (event) => this.#up(event));
    element.addEventListener('pointerleave', () => this.#handler.hover?.(null));
    // It comes after `pointerdown`.
    const keepTouch = (/** @type {Event} */ event) => {
      if (this.#press.grabbed && this.#handler.blocksScroll) event.preventDefault();
    };
    element.addEventListener('touchstart', keepTouch, {passive: false});
    element.addEventListener('wheel', (event) => this.#wheel(event), {passive: false});
    element.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#zoomKey(event) || this.#handler.key?.(event.key)) event.preventDefault();
    });
  }

  /**
   * What draws on the stage: a game's board, or its editor. It stays until another is asked for.
   * @template T
   * @param {(stage: Stage) => T} make
   */
  occupant(make) {
    if (this.#occupant?.make !== make) this.#occupant = {make, made: make(this)};
    return /** @type {T} */ (this.#occupant.made);
  }

  /** @param {(stage: Stage) => unknown} make */
  holds(make) {
    return this.#occupant?.make === make;
  }

  /**
   * @param {import('./viewport.js').Box} bounds
   * @param {boolean} zoomable
   */
  setBounds(bounds, zoomable) {
    this.zoomable = zoomable;
    this.#controls.hidden = !zoomable;
    this.#element.classList.toggle('zoomable', zoomable);
    this.viewport.setBounds(bounds);
  }

  /**
   * @param {InputHandler} handler
   * @param {AbortSignal} signal
   */
  listen(handler, signal) {
    this.#handler = handler;
    this.#press.taps = this.#press.grabbed = false;
    this.#element.classList.add('listening');
    signal.addEventListener('abort', () => {
      if (this.#handler !== handler) return;
      this.#handler = {};
      this.#element.classList.remove('listening');
    });
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] where on the screen the board stays put
   */
  #zoomBy(factor, pixel) {
    if (this.zoomable) this.viewport.zoomBy(factor, pixel && this.viewport.pointAt(pixel));
  }

  /** @param {KeyboardEvent} event */
  #zoomKey({key, shiftKey}) {
    const factor = {'+': 1.6, '=': 1.6, '-': 1 / 1.6}[key];
    const direction = shiftKey && ARROWS.get(key);
    if (factor) this.#zoomBy(factor);
    if (direction) this.viewport.pan(120 * direction.x, 120 * direction.y);
    return Boolean(factor || direction);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.zoomable) return;
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    this.#zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button > 1) return;
    const from = {x: event.x, y: event.y};
    this.#element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, from);
    const taps = this.#pointers.size === 1 && event.button === 0 && !event.shiftKey;
    const grabbed = taps && (this.#handler.grab?.(this.viewport.pointAt(from)) ?? false);
    this.#press = {from, grabbed, moved: false, taps};
    if (!taps) this.#handler.hover?.(null);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const now = {x: event.x, y: event.y};
    const before = this.#pointers.get(event.pointerId);
    if (!before) return this.#handler.hover?.(this.viewport.pointAt(now));
    const press = this.#press;
    press.moved ||= distance(now, press.from) > DRAG_THRESHOLD_PIXELS;
    if (!press.moved) return;
    this.#pointers.set(event.pointerId, now);
    if (press.grabbed) return this.#handler.drag?.(this.viewport.pointAt(now));
    const fingers = this.#pointers.size;
    this.viewport.pan((before.x - now.x) / fingers, (before.y - now.y) / fingers);
    const other = [...this.#pointers.values()].find((pixel) => pixel !== now);
    if (!other) return;
    const middle = {x: (now.x + other.x) / 2, y: (now.y + other.y) / 2};
    this.#zoomBy(distance(now, other) / Math.max(distance(before, other), 1), middle);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const {grabbed, moved, taps} = this.#press;
    if (event.type === 'pointerup' && taps && (grabbed || !moved)) {
      this.#handler.release?.(this.viewport.pointAt(event), moved);
    } else {
      this.#handler.hover?.(null);
    }
  }
}

export const ARROWS = new Map([
  ['ArrowLeft', {x: -1, y: 0}],
  ['ArrowRight', {x: 1, y: 0}],
  ['ArrowUp', {x: 0, y: -1}],
  ['ArrowDown', {x: 0, y: 1}],
]);

/** @param {string} key */
export function isConfirmKey(key) {
  return key === 'Enter' || key === ' ';
}
