import {CONNECT_FOUR, GIPF, PEOPLE, Table, bundled, expect, test, vierer} from './table.js';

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
  await table.press('Find the key');
  await other.open({start: CONNECT_FOUR, seats: 'me,engine:1'});
  await other.drop(4);
  await expect(other.moves).toHaveCount(2);
  await expect(table.panel).toContainText(/Is (there a win|it a loss) in/);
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
  await expect(table.page.getByLabel('Name of Red')).toHaveValue(markup);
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
  await expect(table.page).toHaveURL(/moves=4\+%7Bbest%7D\+4\+\(\+3\+2\+\)\+5&/);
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

test('a saved game has its variations and comments', async ({table}) => {
  const moves = '{Begin.} 4 4 {Forced?} ({Or} 3 {No.} 5 (3)) 5';
  await table.open();
  await table.paste(`Title: Lines\nSize: 7x6\nMoves: ${moves}\n`);
  await expect(table.page.locator('#moves .comment')).toHaveText(['Begin.', 'Forced?']);
  await table.drop(1);
  await table.reload();
  const saved = await table.savedFile();
  expect(saved).toContain('Format: 2\n');
  expect(saved).toContain(`Moves: ${moves} (5 1)\n`);
  const address = table.field('moves');
  await table.paste(saved);
  expect(table.field('moves')).toBe(address);
  // The command line reads the link too.
  expect(JSON.parse(vierer(['show', '--json', '-'], table.page.url())).position).toBe(
    JSON.parse(vierer(['show', '--json', '--position', '445'])).position,
  );
});

test('a problem is saved alone, or with its moves and still its goal', async ({table}) => {
  await table.open({mode: 'solve', start: CONNECT_FOUR, goal: 21, moves: '4 4 ( 3 )'});
  const alone = await table.savedFile('The problem alone');
  expect(alone).toContain('Goal: win in 21');
  expect(alone).not.toContain('Moves');
  await table.paste(await table.savedFile('With the moves'));
  expect(['goal', 'moves'].map((name) => table.field(name))).toEqual(['21', '( 4 4 ( 3 ) )']);
});

test("the page's own link opens as it was, pasted with its draft", async ({table}) => {
  const fields = {
    mode: 'analyse',
    start: CONNECT_FOUR,
    moves: '4 4 ( 3 5 ) 5',
    at: '3',
    result: 'Ends',
  };
  await table.open({...fields, draft: '3/1#1 a 2'});
  const link = table.page.url();
  await table.paste('4453');
  await table.paste(` ${link}\n`);
  expect(table.page.url()).toBe(link);
});

for (const mode of ['Analyse', 'Solve', 'Play']) {
  test(`a move tried in ${mode} at the end of a record leaves the record whole`, async ({
    table,
  }) => {
    await table.open();
    await table.paste('Size: 7x6\nSeats: Ann, Ben\nResult: Ben resigned\nMoves: 4 4 3\n');
    await table.mode(mode);
    await table.drop(5, 6);
    await table.expectField('moves', '4 4 3 ( 3 5 6 )');
    expect(await table.savedFile()).toContain('Result: Ben resigned\nMoves: 4 4 3 (3 5 6)\n');
    await table.press('Make main line');
    expect([table.field('moves'), table.field('result')]).toEqual(['4 4 3 5 6', null]);
    await table.press('Undo');
    expect(table.field('result')).toBe('Ben resigned');
  });
}

test('moves tried after a game are no part of it, but a game can be entered', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await table.drop(4);
  await table.mode('Analyse');
  await table.drop(3);
  await table.expectField('moves', '4 ( 4 3 )');
  await table.open({mode: 'analyse', start: CONNECT_FOUR});
  await table.drop(1, 2);
  await table.reload();
  await table.drop(3);
  await table.expectField('moves', '1 2 3');
});

test('the engine adds no move to a game that is opened, until it is asked', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: 'me,engine:1', moves: '3'});
  await expect(table.button('Play on')).toBeVisible();
  await table.paste('Size: 7x6\nSeats: me, engine:1\nMoves: 4\n');
  await table.reload();
  await expect(table.button('Play on')).toBeVisible();
  expect(table.field('moves')).toBe('4');
  await table.press('Play on');
  await expect(table.moves).toHaveCount(2);
});

test('a link that is cut off opens as far as it goes, and Back leaves it', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE, moves: '4 4'});
  for (const [end, message, moves] of [
    [`${GIPF}&moves=e1-e3+e9-`, 'cut off', ['e1-e3']],
    [`${CONNECT_FOUR}&moves=5&draft=7/7/(`, 'cut off', ['5']],
    ['B2W/5/6/W5', 'no legal game', ['4', '4']],
  ]) {
    await table.page.goto(`${table.url}#mode=analyse&start=${end}`);
    await expect(table.alert).toContainText(message);
    await expect(table.moves).toHaveText(moves);
    await table.page.goBack();
    await expect(table.alert).toBeEmpty();
    await expect(table.moves).toHaveText(['4', '4']);
  }
  await table.page.goBack();
  expect(table.page.url()).toBe('about:blank');
});

test("a friend's link in a new tab loses neither a game nor a design", async ({table, context}) => {
  await table.open({start: CONNECT_FOUR, seats: 'Ann,Ben'});
  await table.drop(4, 5, 6);
  await table.mode('Set up');
  await table.click([1, 6]);
  await table.expectField('draft', '7/7/7/7/7/#2aba1 b 2');
  const other = new Table(await context.newPage(), table.url);
  await other.open({start: GIPF, seats: PEOPLE});
  await other.press('Earlier games');
  const cards = other.page.locator('.cards button');
  await expect(cards).toHaveText([/A position in Set up/, /Ann – Ben3 moves/]);
  await cards.last().click();
  await expect(other.moves).toHaveText(['4', '5', '6']);
  await other.press('Earlier games');
  await cards.first().click();
  await other.expectField('draft', '7/7/7/7/7/#2aba1 b 2');
  await other.page.close();
});

test('what the first release has stored in the browser is all used', async ({table}) => {
  const {position, keys, line} = bundled('001');
  const solution = {result: 'win', complete: true, moves: 2, keys, line, nodes: 7, seconds: 9.5};
  const address = `#${new URLSearchParams({mode: 'solve', start: position, goal: 2})}`;
  const kept = {address, solved: [position], seats: ['me', 'engine:7'], coach: true, theme: 'dark'};
  await table.page.addInitScript(
    ([local, task]) => {
      for (const [name, value] of Object.entries(local)) {
        localStorage.setItem(`vierer.${name}`, JSON.stringify(value));
      }
      sessionStorage.setItem('vierer.task', JSON.stringify(task));
    },
    [kept, {start: position, moves: [], limit: 2, solution}],
  );
  await table.page.goto(table.url);
  await expect(table.panel).toContainText('9.5 s, 7 positions');
  await expect(table.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await table.mode('Problems');
  await expect(table.button('Problem 1, win in 2, Solved!')).toBeVisible();
  await table.mode('Play');
  await table.press('Connect Four');
  await expect(table.menu('Yellow')).toHaveValue('engine:7');
  await expect(table.page.getByLabel('Tell me when')).toBeChecked();
});
