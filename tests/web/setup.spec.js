import {CONNECT_FOUR, GIPF, expect, test, vierer} from './table.js';

const POSITION = '3w/5/1b2W1/bwbwWBb/w5/w4/4 w 9 6 standard';
const PROBLEM = `Title: Problem 1\nPosition: ${POSITION}\nGoal: 2`;
const [MAILED] = vierer(['solve', '-'], PROBLEM).trim().split('\n').slice(-1);

test('a problem is entered by clicks, solved, and its answer copied', async ({table, context}) => {
  const {page} = table;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await table.open();
  await table.mode('Set up');
  await table.press('Clear the board');
  await table.click('b5', 'e3', 'e5', 'f2', 'g2', 'h3', 'h3');
  await table.press('Black');
  await table.click('d3', 'e2', 'e4', 'e8');
  await table.press('White GIPF');
  await table.click('d6', 'e6');
  await table.press('Black GIPF');
  await table.click('e7');
  await expect(table.panel).toContainText('Enter both reserves.');
  await page.getByLabel('Reserve White').fill('9');
  await page.getByLabel('Reserve Black').fill('6');
  await page.getByLabel('Title').fill('Problem 1');
  await page.getByLabel('In moves').fill('2');
  await expect(table.panel).toContainText('The position is legal.');
  await table.press('Solve it');

  await expect(table.panel).toContainText('White wins in 2 moves.');
  expect(table.field('start')).toBe(POSITION);
  await expect(table.stage.locator('.arrow')).toHaveCount(1);
  await table.press('Copy');
  await expect(table.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(MAILED);
  expect(vierer(['show', '-'], await table.savedFile())).toBe(vierer(['show', '-'], PROBLEM));
});

test('lists are typed, and a mistyped word is not ignored', async ({table}) => {
  await table.open({mode: 'setup', start: GIPF});
  const white = table.page.getByRole('textbox', {name: 'White'});
  await white.fill('ge5, b3 a1');
  await table.tab('Solve').click();
  await expect(table.alert).toContainText('"a1" is no spot');
  await table.press('Save as a file');
  await expect(table.alert).toContainText('is no spot');
  await white.fill('Gb2');
  await expect(table.panel).toContainText('b2 is named twice');
  await white.fill('ge5, b3');
  await table.page.getByLabel('Reserve White').fill('18');
  await expect(table.panel).toContainText('owns only 18');
  await table.page.getByLabel('Reserve White').fill('2');
  await table.mode('Solve');
  await expect(table.button('Find the key')).toBeVisible();
  expect(table.field('start')).toBe('Bw2/5/6/3W2B/6/5/B3 w 2 12 standard');
});

test('three play on a painted board', async ({table}) => {
  const {page} = table;
  await table.open({mode: 'setup', start: GIPF});
  await table.menu('Game').selectOption('4Gewinnt-NG');
  await table.settled();
  for (const [name, count] of Object.entries({Columns: '6', Rows: '5', Players: '3'})) {
    await page.getByLabel(name, {exact: true}).fill(count);
    await page.keyboard.press('Tab');
  }
  await table.drag([4, 5], [6, 5]);
  await table.press('Right');
  await table.click([2, 1]);
  await table.press('Void');
  await table.click([6, 2], [1, 1]);
  await table.press('Undo');
  await expect.poll(() => table.field('draft')).toBe('1>4/5_/6/6/3### a 3');
  await table.press('Play from here');

  for (const seat of ['b', 'c']) await table.menu(`Player ${seat}`).selectOption('me');
  await table.drop(1, 2, 6, 1, 2, 6, 1, 5, 4, 1);
  await expect(table.status).toContainText('Player a wins!');
  await expect(table.stage.locator('.letter')).toHaveText([...'aacabcbcab']);
  const saved = JSON.parse(vierer(['show', '--json', '-'], await table.savedFile()));
  expect(saved).toMatchObject({position: '1>4/a4_/a4c/a1bcbc/a1b### b 3', winner: 'a'});
});

test('a floating stone is refused, and a draft outlives a reload', async ({table}) => {
  await table.open({mode: 'setup', start: CONNECT_FOUR});
  await table.press('Stone');
  await table.click([2, 2]);
  await table.page.reload();
  await expect(table.panel).toContainText('floats');
  await table.press('Remove the stones');
  await expect(table.panel).toContainText('The position is legal.');
});

test('a link opens with all of its draft, even without a reserve', async ({table}) => {
  const draft = 'WWWW/5/6/b6/6/5/4 b ? 30 tournament w';
  await table.open({mode: 'setup', start: CONNECT_FOUR, draft, 'draft-title': 'Half done'});
  await expect(table.page.getByRole('textbox', {name: 'White'})).toHaveValue('Gb2 Gb3 Gb4 Gb5');
  await expect(table.page.getByLabel('Title')).toHaveValue('Half done');
  await expect(table.panel).toContainText('Enter both reserves.');
  await table.click('e3');
  await expect.poll(() => table.field('draft')).toBe(draft.replace('b6', 'bw5'));
});

test('removing the stones uncovers the arrows beneath them', async ({table}) => {
  await table.open({mode: 'setup', start: '4/>#2 a 2', moves: '1 3'});
  await table.press('Remove the stones');
  await expect.poll(() => table.field('draft')).toBe('4/>#2 a 2');
});

test('a large board zooms and pans, and is played while the engine thinks', async ({table}) => {
  const {mouse} = table.page;
  await table.open({mode: 'analyse', start: `${Array(100).fill(100).join('/')} a 2`});
  await expect(table.panel.locator('ol li').first()).toBeVisible();
  const gap = async () => (await table.pointOf([51, 99]))[0] - (await table.pointOf([50, 99]))[0];
  const before = await gap();
  await table.hover([50, 99]);
  await mouse.wheel(0, -700);
  await expect.poll(gap).toBeGreaterThan(4 * before);
  const [left] = await table.pointOf([50, 99]);
  await table.drag([50, 95], [45, 95]);
  await expect.poll(async () => (await table.pointOf([50, 99]))[0]).toBeLessThan(left - 50);
  await table.click([52, 97]);
  await expect(table.moves).toHaveText(['52']);
});

test('a look at the editor changes nothing, and changes can be discarded', async ({table}) => {
  await table.open({mode: 'setup', start: POSITION, goal: 2, title: 'Old', moves: 'b2'});
  await table.ready();
  await table.press('Clear the board');
  await expect(table.page.getByLabel('Title')).toHaveValue('');
  await table.press('Discard changes');
  await expect(table.page.getByLabel('Title')).toHaveValue('Old');
  await table.mode('Analyse');
  await expect(table.moves).toHaveCount(1);
  expect([table.field('start'), table.field('goal')]).toEqual([POSITION, '2']);
});

test('another game inherits no goal, limit, seats or edits', async ({table}) => {
  await table.open({mode: 'setup', start: POSITION, goal: 2, title: 'Old', seats: 'engine,me'});
  await table.click('h4');
  await table.menu('Game').selectOption('4Gewinnt-NG');
  await table.settled();
  await expect(table.page.getByLabel('In moves')).toHaveValue('');
  await table.page.getByLabel('Players').fill('3');
  await table.page.keyboard.press('Tab');
  await expect(table.menu('Stones of')).toBeFocused();

  for (const [goal, limit] of [
    ['2', '1'],
    ['3', '2'],
  ]) {
    await table.openFile(PROBLEM.replace('Goal: 2', `Goal: ${goal}`));
    await expect(table.page.locator('dialog')).toHaveCount(0);
    await table.settled();
    await expect(table.page.getByLabel('In moves')).toHaveValue(goal);
    await table.page.getByLabel('In moves').fill(limit);
    await table.press('Find the key');
    await expect(table.panel.locator('.verdict')).toContainText(`${limit} move`);
  }
  await table.mode('Set up');
  await table.ready();
  expect(table.field('draft')).toBeNull();

  await table.open({start: '7/7/7/7/7/3a3 b 2'});
  await expect(table.menu('Yellow')).toHaveValue('me');
  await table.press('Connect Four');
  await expect(table.menu('Red')).toHaveValue('me');
});

test('a very wide board opens where its cells can be seen', async ({table}) => {
  await table.open({start: '256/256/256/256 a 2', seats: 'me,me'});
  await table.drop(130);
  await expect(table.moves).toHaveText(['130']);
  expect((await table.pointOf([131, 4]))[0] - (await table.pointOf([130, 4]))[0]).toBeGreaterThan(
    20,
  );
});

test('arrows under stones outlive edits, a reload and a new game', async ({table}) => {
  await table.open({mode: 'setup', start: '4/>#<# a 2', moves: '1 3'});
  await table.click([4, 1]);
  await table.expectField('draft', '3#/a#b# a 2');
  await table.reload();
  await table.press('Erase');
  await table.click([1, 2]);
  await table.expectField('draft', '3#/>#b# a 2');
  await table.press('Play from here');
  await table.expectField('start', '3#/>#b# a 2');
  await table.mode('Set up');
  await table.press('Remove the stones');
  await table.expectField('draft', '3#/>#<# a 2');
});

test('the first click after typing a size paints the cell that it is on', async ({table}) => {
  await table.open({mode: 'setup', start: CONNECT_FOUR});
  await table.page.getByLabel('Columns').fill('12');
  await table.click([11, 6]);
  await table.expectField('draft', '12/12/12/12/12/10#1 a 2');
  await table.press('Undo');
  await table.expectField('draft', '12/12/12/12/12/12 a 2');
});

test('a board that shrinks and grows again has lost nothing', async ({table}) => {
  const start = '_2>/4/ab#c a 3';
  await table.open({mode: 'setup', start});
  const resize = async (sizes) => {
    for (const [name, size] of Object.entries(sizes)) {
      await table.page.getByLabel(name, {exact: true}).fill(`${size}`);
    }
  };
  await resize({Players: 1, Columns: 2, Rows: 2});
  await table.click([2, 1]);
  await table.expectField('draft', '1#/a1 a 1');
  await table.reload();
  await resize({Columns: 4, Rows: 3, Players: 3});
  await table.expectField('draft', '_2>/1#2/ab#c a 3');
});

test('a column that is added, painted and cut off again is kept', async ({table}) => {
  await table.open({mode: 'setup', start: '2/2 a 2'});
  const columns = table.page.getByLabel('Columns');
  await columns.fill('3');
  await table.click([3, 2]);
  await columns.fill('2');
  await table.mode('Solve');
  await table.reload();
  await table.mode('Set up');
  await columns.fill('3');
  await table.expectField('draft', '3/2# a 2');
});

test('a problem keeps its solution when it is opened, and when its goal changes', async ({
  table,
}) => {
  await table.open();
  await table.paste('Author: A. N.\nSize: 7x6\nGoal: 3\nMoves: 4 4 3 3 (3 2 {key})\n');
  await table.mode('Set up');
  await table.page.getByLabel('In moves').fill('2');
  await table.mode('Solve');
  expect(['goal', 'author', 'moves'].map((name) => table.field(name))).toEqual([
    '2',
    'A. N.',
    '( 2 {key} )',
  ]);
});

test('a position that is not finished can be left as a draft', async ({table}) => {
  await table.open({mode: 'setup', start: CONNECT_FOUR, moves: '4', draft: 'a/1 b 2'});
  await table.tab('Analyse').click();
  await table.press('Back to the game');
  await expect(table.moves).toHaveText(['4']);
  await table.mode('Set up');
  await expect(table.panel).toContainText('floats');
});
