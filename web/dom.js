// Makes elements. Text only ever becomes text nodes, never markup.

import {words} from './words.js';

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const ICONS = new URL('icons.svg', import.meta.url).pathname;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return populate(element, attributes, children);
}

/**
 * Replaces the children. If one had the focus, it goes to the new one with the same `data-key`,
 * or else to the board, so that a keyboard never loses its place.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  parent.replaceChildren();
  populate(parent, {}, children);
  if (!hadFocus) return;
  const key = CSS.escape(focused.dataset.key ?? '');
  const twin = focused.isConnected ? focused : parent.querySelector(`[data-key="${key}"]`);
  (twin instanceof HTMLElement ? twin : byId('stage')).focus({preventScroll: true});
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const element = html('button', {type: 'button', ...attributes}, ...[label].flat());
  element.dataset.key ??= element.textContent ?? '';
  element.addEventListener('click', () => act());
  return element;
}

/** @param {string} name of a picture in icons.svg */
export function icon(name) {
  return svg('svg', {'aria-hidden': 'true'}, svg('use', {href: `${ICONS}#${name}`}));
}

/**
 * A button with a picture from icons.svg.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} act
 */
export function iconButton(name, label, act) {
  return button(icon(name), act, {
    class: 'icon',
    title: label,
    'aria-label': label,
    'data-key': name,
  });
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} act
 * @param {Attributes} attributes
 */
export function select(choices, chosen, act, attributes = {}) {
  const options = choices.map(([value, label]) => html('option', {value}, label));
  const element = html('select', attributes, ...options);
  element.value = chosen;
  element.addEventListener('change', () => act(element.value));
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {(element: HTMLInputElement) => unknown} act
 * @param {'input' | 'change'} when
 */
export function input(attributes, act, when = 'input') {
  const element = html('input', {autocomplete: 'off', spellcheck: 'false', ...attributes});
  element.addEventListener(when, () => act(element));
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html('label', {class: 'field'}, html('span', {}, label), control);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} act
 */
export function checkbox(label, checked, act) {
  const box = input({type: 'checkbox', checked, 'data-key': label}, () => act(box.checked));
  return html('label', {class: 'check'}, box, label);
}

/** @param {Child[]} children */
export function row(...children) {
  return html('div', {class: 'row'}, ...children);
}

/**
 * A button that copies a field's text.
 * @param {HTMLInputElement} shown
 */
export function copyButton(shown) {
  const element = button(words.copy, async () => {
    shown.select();
    // A phone that has come over the network has no `clipboard`, which needs HTTPS there.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(shown.value))
      .then(
        () => true,
        () => document.execCommand('copy'),
      );
    if (isCopied) element.textContent = words.copied;
  });
  return element;
}

/**
 * What is wrong with the number in a field, or nothing. The browser would say it in its own
 * language, which need not be the page's.
 * @param {HTMLInputElement} element
 */
export function rangeFault({type, validity, min, max}) {
  return type !== 'number' || validity.valid ? '' : words.wholeNumber(min, max);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
