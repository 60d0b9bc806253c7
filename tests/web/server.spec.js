// What is particular to `vierer serve`.

import {once} from 'node:events';
import {createServer} from 'node:http';
import {serve} from './hosts.js';
import {CONNECT_FOUR, GIPF, PEOPLE, expect, test} from './table.js';

/** Leaves the page, before its server ends. Only failed connections may have been logged. */
async function leave(table, errors) {
  await table.ready();
  await table.page.goto('about:blank');
  expect(errors.splice(0).filter((error) => !/net::ERR_|status of 403/.test(error))).toEqual([]);
}

test('a game goes on after a restart with a smaller --hash', async ({table, server, errors}) => {
  await table.open({start: CONNECT_FOUR, seats: 'me,engine:1'});
  await table.drop(4);
  await expect(table.moves).toHaveCount(2);
  await table.ready();
  await server.stop();
  await table.drop(5);
  await expect(table.alert).toContainText('Vierer does not answer');
  const again = await serve('--port', new URL(server.url).port, '--hash', '8');
  try {
    await table.press('Try again');
    await expect(table.moves).toHaveCount(4);
    await leave(table, errors);
  } finally {
    await again.stop();
  }
});

for (const [what, advice, flagsFor] of [
  ['port', 'does not answer', () => ['--port', '0']],
  ['token', 'has a new address', (port) => ['--port', port, '--listen', '127.0.0.1']],
]) {
  test(`a game moves to a server with a new ${what}`, async ({table, server, errors}) => {
    await table.open({start: CONNECT_FOUR, seats: PEOPLE, moves: '4'});
    await table.ready();
    await server.stop();
    const again = await serve(...flagsFor(new URL(server.url).port));
    try {
      await table.drop(5);
      await expect(table.alert).toContainText(advice);
      await table.page.getByLabel('New address').fill(again.url);
      await table.button('Try again').click();
      await table.page.waitForURL(({href}) => href.startsWith(again.url));
      await table.drop(6);
      await expect(table.moves).toHaveText(['4', '5', '6']);
      await leave(table, errors);
    } finally {
      await again.stop();
    }
  });
}

test('ticks are still there on another port', async ({table}) => {
  await table.open({mode: 'problems', start: CONNECT_FOUR});
  await table.press('Puzzle 1, win in 2');
  await table.solveProblem();
  const other = await serve('--port', '0');
  try {
    await table.page.goto(`${other.url}#mode=problems&start=${CONNECT_FOUR}`);
    await expect(table.button('Puzzle 1, win in 2, Solved!')).toBeVisible();
    await expect(table.button('Puzzle 2, win in 2')).toBeVisible();
    await table.page.goto('about:blank');
  } finally {
    await other.stop();
  }
});

test('a request from a foreign origin is refused', async ({server, page}) => {
  const foreign = createServer((_, response) => response.end('Another site'));
  await once(foreign.listen(0, '127.0.0.1'), 'listening');
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  try {
    await page.goto(`http://127.0.0.1:${foreign.address().port}/`);
    // The browser hides the answer from the page, but not from its tools.
    const statuses = [];
    session.on('Network.responseReceivedExtraInfo', ({statusCode}) => statuses.push(statusCode));
    const ask = (url) => fetch(url, {method: 'POST', body: ''}).then(Boolean, () => false);
    expect(await page.evaluate(ask, `${server.url}link`)).toBe(false);
    await expect.poll(() => statuses).toContain(403);
  } finally {
    foreign.close();
  }
});

test.describe('at an address that may be of another device', () => {
  test.use({flags: [['--listen', '127.0.0.2'], {scope: 'test'}]});

  test('a picture is sent only when a person says so', async ({table, errors}) => {
    const {page} = table;
    const posted = [];
    page.on('request', (request) => posted.push(request.postData() ?? ''));
    await table.open({mode: 'setup', start: GIPF});
    const diagram = new URL('../cases/diagrams/clean-4.gif', import.meta.url).pathname;
    await page.locator('#panel input[type=file]').setInputFiles(diagram);
    await table.press('Use these corners');
    await expect(table.stage.locator('.underlay image')).toBeVisible();
    expect(table.field('draft')).toBe('4/5/6/7/6/5/4 w ? ? standard');
    expect(posted.join()).not.toContain('picture');

    await table.press('Move the corners');
    await page.getByRole('button', {name: /^Send it to 127.0.0.2/}).click();
    await expect.poll(() => table.field('draft')).toContain('w 5 4');
    await table.ready();
    await page.goto('about:blank');
    expect(errors.splice(0).filter((error) => !error.includes('//127.0.0.2:'))).toEqual([]);
  });
});

test.describe('behind a token, with a position', () => {
  test.use({flags: [['--listen', '127.0.0.1', '--position', '4453'], {scope: 'test'}]});

  test('the printed address opens it', async ({table}) => {
    await table.page.goto(table.url);
    await expect(table.moves).toHaveText(['4', '4', '5', '3']);
    await table.settled();
    await table.mode('Problems');
    await expect(table.button('Problem 1, win in 2')).toBeVisible();
  });
});
