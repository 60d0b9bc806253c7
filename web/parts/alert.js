// Tells the person what has gone wrong, and offers the way on.

import {button, byId, fill, html, input, messageOf, row} from '../dom.js';
import {LinkError} from '../engine/link.js';
import {words} from '../words.js';

let retries = 0;

export function clearAlert() {
  fill(byId('alert'));
}

/**
 * @param {string} text
 * @param {import('../dom.js').Child} control
 */
export function showAlert(text, control = button(words.close, clearAlert)) {
  fill(byId('alert'), html('span', {}, text), control);
}

/**
 * A server that is started again may have another port or token, which only the person knows.
 * The game then moves there.
 * @param {import('../app.js').App} app
 */
function reconnectForm(app) {
  const attributes = {placeholder: words.newAddress, 'aria-label': words.newAddress};
  const address = input({...attributes, inputmode: 'url', autocapitalize: 'off'}, () =>
    address.setCustomValidity(''),
  );
  const form = html('form', {}, row(address, html('button', {class: 'primary'}, words.tryAgain)));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const [root] = address.value.trim().split('#');
    if (!root || root === location.href.split('#')[0]) return app.reconnect();
    if (/^https?:\/\/\S+$/.test(root)) return location.assign(root + location.hash);
    address.setCustomValidity(words.notAnAddress);
    address.reportValidity();
  });
  return form;
}

/**
 * @param {unknown} error
 * @param {import('../app.js').App} app
 */
export function showError(error, app) {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  if (!(error instanceof LinkError)) return showAlert(messageOf(error));
  if (app.isServed) return showAlert(error.message, reconnectForm(app));
  // If trying again has not helped, the host may have only a newer version of the files.
  const retry = () => (++retries > 1 && navigator.onLine ? location.reload() : app.reconnect());
  showAlert(error.message, button(words.tryAgain, retry, {class: 'primary'}));
}
