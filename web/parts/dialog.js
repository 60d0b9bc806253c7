// A dialog with a title and a button to close it.

import {html, iconButton} from '../dom.js';
import {words} from '../words.js';

/**
 * Shows it. It leaves the page when it is closed.
 * @param {string} title
 * @param {import('../dom.js').Child[]} children
 */
export function showDialog(title, ...children) {
  const close = iconButton('close', words.close, () => dialog.close());
  const dialog = html(
    'dialog',
    {'aria-label': title},
    html('div', {class: 'top'}, html('h2', {}, title), close),
    html('div', {class: 'stack'}, ...children),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
