// What is particular to the static site.

import {readFile, readdir} from 'node:fs/promises';
import {join} from 'node:path';
import {gzipSync} from 'node:zlib';
import {SITE, gipfCases, serveSite, siteSolver} from './hosts.js';
import {CONNECT_FOUR, GIPF, PEOPLE, Table, expect, install, test} from './table.js';

const DIAGRAM = new URL('../cases/diagrams/clean-4.gif', import.meta.url).pathname;

/** The threads that the page gives its search. */
async function threadsOf(table) {
  await table.open({mode: 'solve', start: GIPF});
  await table.page.locator('#log summary').click();
  await table.press('Find the key');
  await expect(table.panel).toContainText(/Is (there a win|it a loss) in/);
  await table.press('Stop');
  await expect(table.panel).toContainText('White has no forced win within');
  return Number(/Threads value (\d+)/.exec(await table.page.locator('#log pre').textContent())[1]);
}

test('it is at most 4 MB packed', async () => {
  const files = (await readdir(SITE, {recursive: true})).filter((name) => name.includes('.'));
  let bytes = 0;
  for (const name of files) bytes += gzipSync(await readFile(join(SITE, name))).length;
  expect(bytes).toBeGreaterThan(500_000);
  expect(bytes).toBeLessThan(4_000_000);
});

test('its engine gives the answers of the GIPF cases', async ({table}) => {
  await table.open();
  const [cases, solve] = [await gipfCases(), await siteSolver(table.page)];
  expect(cases.length).toBeGreaterThan(100);
  for (const [position, length, after = ''] of cases) {
    const {result, moves, keys} = await solve(position);
    expect(result === 'win' ? moves : result, position).toBe(Number(length) || 'none');
    const expected = after.split('|').filter((each) => each.includes('/'));
    expect(keys.map((key) => key.position).sort(), position).toEqual(expected.sort());
  }
});

test('it has one thread on a plain host, and all where memory may be shared', async ({
  table,
  context,
}) => {
  const cores = () => Object.defineProperty(navigator, 'hardwareConcurrency', {value: 3});
  await context.addInitScript(cores);
  expect(await threadsOf(table)).toBe(1);
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  const isolated = await serveSite({headers});
  try {
    expect(await threadsOf(new Table(table.page, isolated.url))).toBe(3);
  } finally {
    await isolated.stop();
  }
});

test('a move is taken before the engine has come, and a failed load is tried again', async ({
  table,
  errors,
}) => {
  await table.page.route('**/engine.wasm.packed', (route) => route.abort());
  await table.page.goto(table.url);
  await table.click('d2'); // The first move needs no engine.
  await expect(table.alert).toContainText('could not be loaded');
  await table.page.unrouteAll();
  await table.press('Try again');
  await expect(table.moves).toHaveCount(2);
  expect(errors.splice(0).filter((error) => !error.includes('net::ERR_'))).toEqual([]);
});

test('the link to send opens the game', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await table.drop(4);
  await table.press('Send as a link');
  await expect(table.page.getByLabel('The link')).toHaveValue(/\/games\/vierer\/#.*moves=4&/);
});

test.describe('with its service worker', () => {
  test.use({serviceWorkers: 'allow'});

  test('it can be installed, and then has threads on a plain host', async ({table, context}) => {
    await install(context, table.url);
    await table.open();
    expect(await table.page.evaluate(() => crossOriginIsolated)).toBe(true);
    const session = await context.newCDPSession(table.page);
    const {installabilityErrors} = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito')).toEqual([]);
    const {errors, data} = await session.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  });

  test('the picture reader is loaded when first needed, and then kept', async ({
    table,
    context,
    server,
  }) => {
    const kept = () =>
      table.page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.some(({url}) => url.includes('reader'));
      });
    const read = async () => {
      await table.page.locator('#panel input[type=file]').setInputFiles(DIAGRAM);
      await expect(table.stage.locator('.underlay image')).toBeVisible();
    };
    await install(context, table.url);
    await table.open({mode: 'setup', start: GIPF});
    expect(await kept()).toBe(false);
    await read();
    await expect.poll(kept).toBe(true);
    await server.stop();
    await table.reload();
    await read();
  });
});
