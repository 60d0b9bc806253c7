// A button that has the browser ask for a file.

import {button, input} from '../dom.js';

/**
 * Both of the elements that it returns must be in the page.
 * @param {string} label
 * @param {import('../dom.js').Attributes} attributes of the input, such as `accept`
 * @param {(file: File) => unknown} act
 */
export function fileChooser(label, attributes, act) {
  const choose = async (/** @type {HTMLInputElement} */ {files}) => {
    if (files?.[0]) await act(files[0]);
    picker.value = ''; // So that the same file can be chosen again.
  };
  const picker = input({type: 'file', hidden: true, ...attributes}, choose, 'change');
  return {picker, button: button(label, () => picker.click())};
}
