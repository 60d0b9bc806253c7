// Shows the last lines of the protocol.

import {byId, html} from '../dom.js';
import {oncePerFrame} from '../waiting.js';
import {words} from '../words.js';

const LINES = 200;
const LETTERS = 300;

/** @param {import('../engine/link.js').Link} link */
export function makeLog(link) {
  const details = /** @type {HTMLDetailsElement} */ (byId('log'));
  const text = html('pre', {tabindex: 0});
  details.append(html('summary', {}, words.protocol), text);
  /** @type {string[]} */
  const lines = [];
  const draw = oncePerFrame(() => {
    const isAtEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 20;
    text.textContent = lines.join('\n');
    if (isAtEnd) text.scrollTop = text.scrollHeight;
  });
  details.addEventListener('toggle', draw);
  link.log = (line) => {
    lines.push(line.length > LETTERS ? `${line.slice(0, LETTERS)}…` : line);
    if (lines.length > LINES) lines.shift();
    if (details.open) draw(null);
  };
}
