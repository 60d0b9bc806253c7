// How a page of the static site gets a new version.

import {cp, readFile, readdir, rename, rm, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {SITE, serveSite} from './hosts.js';
import {CONNECT_FOUR, PEOPLE, Table, test as base, expect, install} from './table.js';

const OLD = (await readdir(SITE)).find((name) => /^[\da-f]{12}$/.test(name));
const NEXT = '0123456789ab';

const test = base.extend({
  /** A copy of the site, which the browser has installed. A test may hold up its script. */
  site: async ({context}, use, info) => {
    const folder = info.outputPath('site');
    await cp(SITE, folder, {recursive: true});
    const script = join(folder, OLD, 'main.js');
    await writeFile(script, `await window.held;${await readFile(script, 'utf8')}`);
    const {url, stop} = await serveSite({folder});
    await install(context, url);
    await use({folder, url});
    await stop();
  },
});
test.use({serviceWorkers: 'allow'});

/** Replaces a file at one stroke, since the browser may ask for it at any time. */
async function publish({folder}, name) {
  const path = join(folder, name);
  await writeFile(`${path}.new`, (await readFile(path, 'utf8')).replaceAll(OLD, NEXT));
  await rename(`${path}.new`, path);
}

async function publishAllButThePage(site) {
  await rename(join(site.folder, OLD), join(site.folder, NEXT));
  await publish(site, 'service_worker.js');
}

/** Lets the browser look for a new version, and names the caches that it then has. */
const update = (page) =>
  page.evaluate(async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === 'installing') await new Promise((go) => setTimeout(go, 20));
    return (await caches.keys()).join();
  });

/**
 * The page must have all its files by now. A request during the change of workers restarts the old
 * one, which then stays until it is idle, and Chromium ends no idle worker while a test is attached.
 */
async function completeUpdate(page, site) {
  await page.waitForLoadState('networkidle');
  await publish(site, 'index.html');
  await expect.poll(() => update(page)).toContain(NEXT); // The page's own try may be under way.
}

/** The book is the last file that a page asks for. */
const loadWhole = (page, load) =>
  Promise.all([page.waitForEvent('requestfinished', (it) => it.url().includes('.book')), load()]);

const running = (page) => page.locator('script').getAttribute('src');

test('an update comes whole or not at all, and keeps the game', async ({page, site}) => {
  const table = new Table(page, site.url);
  await loadWhole(page, () => table.open({start: CONNECT_FOUR, seats: PEOPLE}));
  await table.drop(4);

  await publishAllButThePage(site);
  expect(await update(page)).not.toContain(NEXT);
  await loadWhole(page, () => table.reload());
  expect(await running(page)).toContain(OLD);

  await completeUpdate(page, site);
  await expect(page.locator('#update')).toContainText('A new version');
  await rm(site.folder, {recursive: true});
  await table.press('Hint'); // The old page still gets its own files.
  await expect(table.status).toContainText('Hint: column');
  await table.button('Reload').click();
  await expect.poll(() => running(page)).toContain(NEXT);
  await table.drop(5);
  await expect(table.moves).toHaveText(['4', '5']);
  await expect(page.locator('#update')).toHaveCount(0);
});

test('a version that takes over while the page loads is offered too', async ({page, site}) => {
  await page.addInitScript(() => (window.held = new Promise((go) => (window.release = go))));
  await page.goto(site.url);
  await page.evaluate(
    () => (navigator.serviceWorker.oncontrollerchange = () => setTimeout(window.release)),
  );
  await publishAllButThePage(site);
  await completeUpdate(page, site);
  await expect(page.locator('#update')).toContainText('A new version');
});
