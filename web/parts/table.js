// A table whose rows are buttons.

import {button, html} from '../dom.js';

/**
 * @param {string} cssClass
 * @param {{key: string | number, cells: string[], act: () => unknown}[]} rows
 */
export function buttonTable(cssClass, rows) {
  const buttons = rows.map(({key, cells, act}) =>
    button(
      cells.map((cell) => html('span', {}, cell)),
      act,
      {'data-key': key},
    ),
  );
  return html('div', {class: `table ${cssClass}`}, ...buttons);
}
