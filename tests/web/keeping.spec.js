import {once} from 'node:events';
import {createServer} from 'node:http';
import {CONNECT_FOUR, GIPF, Table, expect, serve, test, vierer} from './table.js';

test('a reload in mid-game loses nothing, nor does a new game', async ({table}) => {
  await table.open({start: GIPF, seats: 'Anna,engine:2', title: 'Ours & theirs'});
  await table.drag('e1', 'e2');
  await expect(table.moves).toHaveCount(2);
  await table.click('a1', 'c3');
  await table.page.reload(); // While the engine thinks.
  await expect(table.moves).toHaveCount(4);
  const moves = await table.moves.allTextContents();
  expect(moves[0]).toBe('e1-e3');
  await expect(table.menu('Black')).toHaveValue('engine:2');
  await expect(table.page).toHaveTitle('Ours & theirs – Vierer');

  await table.press('Connect Four');
  await expect(table.status).toHaveText('Red to move');
  await expect(table.moves).toHaveCount(0);
  await table.page.goBack();
  await expect(table.moves).toHaveText(moves);
  await table.page.goto(table.url);
  await expect(table.moves).toHaveText(moves);
});

test('two tabs at once keep their own games', async ({table, context}) => {
  const other = new Table(await context.newPage(), table.url);
  await table.open({mode: 'solve', start: GIPF});
  await table.press('Find the win');
  await other.open({start: CONNECT_FOUR, seats: 'me,engine:1'});
  await other.drop(4);
  await expect(other.moves).toHaveCount(2);
  await expect(table.panel).toContainText('Is there a win in');
  await other.page.close();
  await table.press('Stop');
  await expect(table.panel).toContainText('Not solved.');
  expect(table.field('start')).toBe(GIPF);
});

test('markup in a file is shown as text', async ({table}) => {
  const markup = '<img src=x onerror=alert(1)><b>bold';
  await table.open();
  await table.openFile(
    `Title: ${markup}\nSize: 7x6\nSeats: ${markup}, me\nResult: ${markup}\nMoves: 4\n` +
      `Title: Wrong\nSize: ${markup}\n`,
  );
  await expect(table.page.locator('dialog .wrong')).toContainText('line 7');
  await table.press(markup);
  await table.mode('Play');
  await table.page.reload();
  await expect(table.page.locator('#title')).toHaveText(markup);
  await expect(table.menu('Red')).toHaveValue(markup);
  await expect(table.page.locator('#moves')).toContainText(markup);
  await expect(table.page.locator('main img, main b, dialog img')).toHaveCount(0);
  expect(await table.savedFile()).toContain(`Title: ${markup}\n`);
});

test('a record with a turn left out is refused', async ({table}) => {
  await table.open();
  await table.openFile('Title: Gap\n1. b3 b4\n2. c2\n3. d2\n');
  await expect(table.page.locator('dialog .wrong')).toContainText('line 4: the move number 3');
  await expect(table.page.locator('#title')).not.toHaveText('Gap');
});

test('a record opens with its variations, and its tags are saved again', async ({table}) => {
  await table.open();
  await table.openFile('Title: Lines\nAuthor: A. N.\nMoves: 4 {best} 4 (3 2) 5\n');
  await expect(table.page).toHaveURL(/moves=4\+4\+\(\+3\+2\+\)\+5&/);
  await table.openFile('Title: Tags\nAuthor: A. N.\nMoves: 4 4\n');
  await expect(table.page.locator('#title')).toHaveText('Tags');
  await table.page.reload();
  await table.settled();
  expect(await table.savedFile()).toContain('Author: A. N.\n');
});

test("a pasted grid and the page's own link open", async ({table}) => {
  await table.open();
  await table.openFile('Grid\n. . . .\n. X O .\n');
  await expect(table.page).toHaveURL(/start=4\/1ab1\+a\+2/);
  const link = table.page.url();
  await table.openFile('Other\n4453\n');
  await expect(table.page.locator('#title')).toHaveText('Other');
  await table.openFile(link);
  await expect(table.page.locator('#title')).toHaveText('Grid');
});

for (const encoding of ['latin1', 'utf16le']) {
  test(`a file in ${encoding} opens as on the command line`, async ({table}) => {
    const mark = encoding === 'utf16le' ? '\ufeff' : '';
    const text = `${mark}Titel: Grüße\r\nWeiß: Ge5\r\nSchwarz: Gc5\r\nVorrat: 5 1\r\nZiel: 3\r\n`;
    await table.open();
    await table.openFile(Buffer.from(text, encoding));
    await expect(table.page.locator('#title')).toHaveText('Grüße');
    expect(await table.savedFile()).toBe(vierer(['show', '-'], Buffer.from(text, encoding)));
  });
}

test('a bad address is explained', async ({table}) => {
  for (const [fields, cause] of [
    [{start: CONNECT_FOUR, moves: '4 9'}, 'move 2'],
    [{start: 'what\nquit'}, 'no legal game'],
    [{start: GIPF, mode: 'setup', draft: '99999999999 a 2'}, '256 columns'],
  ]) {
    await table.open(fields);
    await expect(table.alert).toContainText(cause);
    await table.press('Close', table.alert);
    await table.ready();
  }
});

test('a game goes on after the server has been restarted', async ({table, server, errors}) => {
  await table.open({start: CONNECT_FOUR, seats: 'me,me', moves: '4'});
  await table.ready();
  await server.stop();
  await table.drop(5);
  await expect(table.alert).toContainText('Vierer does not answer');
  const again = await serve('--port', new URL(server.url).port);
  try {
    await table.press('Try again');
    await table.drop(6);
    await expect(table.moves).toHaveText(['4', '5', '6']);
    await table.ready();
    expect(errors.splice(0).filter((error) => !error.includes('net::ERR_'))).toEqual([]);
    await table.page.goto('about:blank');
  } finally {
    await again.stop();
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

test('a printed diagram has the colours of the page', async ({table}) => {
  for (const [start, shapes] of [
    [GIPF, {'.rim': 'fill', '.field': 'fill', '.dot': 'fill', '.white .body': 'fill'}],
    [
      '_#<4/abcdefg a 7',
      {'.frame': 'fill', '.block': 'fill', '.void': 'fill', '.stones': 'stroke'},
    ],
  ]) {
    await table.open({start});
    await table.ready();
    const printed = vierer(['show', '--svg', '--position', start]);
    for (const [selector, property] of Object.entries(shapes)) {
      await expect(table.stage.locator(selector).first()).toBeAttached();
      const read = (all, name) => all.map((each) => getComputedStyle(each)[name]);
      for (const colour of await table.stage.locator(selector).evaluateAll(read, property)) {
        expect(printed).toContain(`#${Buffer.from(colour.match(/\d+/g)).toString('hex')}`);
      }
    }
  }
});

test('saving asks where a file cannot hold everything', async ({table}) => {
  await table.open({mode: 'solve', start: CONNECT_FOUR, goal: 21, moves: '4 4 ( 3 )'});
  expect(await table.savedFile('The problem')).toContain('Goal: win in 21');
  expect(await table.savedFile('The moves shown')).toContain('Moves: 4 4');
});

test('undo while looking back keeps the game, and pasted columns open', async ({table}) => {
  await table.open();
  await table.press('Open a problem, a board or a game');
  await table.page.locator('textarea').fill('4 4 3 3');
  await table.press('Open the text');
  await expect(table.moves).toHaveCount(4);
  await table.mode('Play');
  await table.moves.first().click();
  await expect(table.button('Play on')).toBeVisible();
  await table.press('Undo');
  await expect.poll(() => table.field('at')).toBe('0');
  expect(table.field('moves')).toBe('4 4 3 3');
});
