// An editor's row of tools, one of which is selected.

import {button, html} from '../dom.js';

export class Palette {
  element = html('div', {class: 'palette'});
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {[tool: string, picture: Element, label: string][]} tools the first is selected */
  constructor(tools) {
    for (const [tool, picture, label] of tools) {
      this.#buttons.set(
        tool,
        button([picture, html('span', {}, label)], () => this.pick(tool)),
      );
    }
    this.element.append(...this.#buttons.values());
    this.tool = tools[0][0];
    this.pick(this.tool);
  }

  /** @param {string} tool */
  pick(tool) {
    this.tool = tool;
    for (const [name, each] of this.#buttons) each.setAttribute('aria-pressed', `${name === tool}`);
  }

  /**
   * The digits pick the tools, from 1. Says whether the key was one of them.
   * @param {string} key
   */
  pickBy(key) {
    const tool = [...this.#buttons.keys()][Number(key) - 1];
    if (tool) this.pick(tool);
    return Boolean(tool);
  }
}
