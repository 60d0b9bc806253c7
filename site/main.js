// The page of the static site: its engines run in workers, and it keeps itself for use offline.

import {button, html, row} from '../web/dom.js';
import {startPage} from '../web/page.js';
import {words} from '../web/words.js';
import {workers} from './workers.js';

const {serviceWorker} = navigator;

/** The service worker fetches all files, so it starts only when the page has its own. */
async function keepOffline() {
  // It needs HTTPS or localhost, and a private window may refuse it.
  const registration = await serviceWorker?.register('service_worker.js').catch(() => null);
  if (!registration) return;
  // An installed page is seldom loaded anew, and so must ask by itself.
  const update = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener('visibilitychange', update);
  update();
}

/** Offers to reload if the service worker keeps another version than the one that runs. */
async function compareVersions() {
  if (!serviceWorker?.controller) return;
  const version = import.meta.url.split('/').at(-2);
  const kept = await fetch('index.html')
    .then((response) => response.text())
    .catch(() => null);
  if (kept && !kept.includes(`${version}/`)) offerUpdate();
}

function offerUpdate() {
  document.getElementById('update')?.remove();
  const buttons = row(
    button(words.reload, () => location.reload(), {class: 'primary'}),
    button(words.close, () => notice.remove()),
  );
  const notice = html('div', {id: 'update', role: 'status'}, words.updated, buttons);
  document.body.append(notice);
}

startPage(workers(keepOffline));
serviceWorker?.addEventListener('controllerchange', compareVersions);
compareVersions(); // A new version may have taken over before this script ran.
