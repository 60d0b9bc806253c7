// Undo and Redo.

import {CONNECT_FOUR, GIPF, PEOPLE, expect, test} from './table.js';

test.describe('in motion', () => {
  test.use({contextOptions: {reducedMotion: 'no-preference'}});

  test('Undo while a move is animated takes back that move alone', async ({table}) => {
    await table.open({start: GIPF, seats: PEOPLE});
    await table.click('d2', 'f2');
    await table.ready();
    const undone = table.page.evaluate(async () => {
      while (!location.hash.includes('c2')) await new Promise((go) => setTimeout(go));
      document.querySelector('[data-key=undo]').click();
    });
    await table.click('c2');
    await undone;
    await table.ready();
    await expect(table.moves).toHaveText(['d2', 'f2']);
    await expect(table.stage.locator('.piece:not(.reserve, .ghost)')).toHaveCount(8);
  });
});

test('Undo while a removal is being chosen takes back only the push', async ({table}) => {
  await table.open({start: 'W3/5/6/wwwB3/6/5/3B b 3 3 standard', seats: PEOPLE});
  await table.click('h2');
  await table.drag('e1', 'e2');
  await expect(table.button('Take 4 pieces')).toBeVisible();
  await table.press('Undo');
  await expect(table.prompt).toContainText('Drag');
  await expect(table.moves).toHaveText(['h2']);
  await expect(table.stage.locator('.reserve text')).toHaveText(['3', '2']);
});

test("Undo of a move that repeats an earlier game's keeps that game", async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await table.drop(4, 4, 3, 3);
  await table.press('To the start');
  await table.drop(1);
  await table.press('To the start');
  await table.drop(4);
  await table.expectField('moves', '4 ( 1 ) ( 4 4 3 3 )');
  await table.press('Undo');
  expect(table.field('moves')).toBe('1 ( 4 4 3 3 )');
});

test("Undo takes back the engine's reply too, and Redo brings both back", async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: 'me,engine:1'});
  await table.drop(4);
  await expect(table.moves).toHaveCount(2);
  const moves = await table.moves.allTextContents();
  await table.press('Undo');
  await expect(table.moves).toHaveCount(0);
  await table.reload();
  await table.press('Redo');
  await expect(table.moves).toHaveText(moves);
});

test('in a game that was opened, Undo goes back and keeps the moves', async ({table}) => {
  await table.open();
  await table.paste('Size: 7x6\nSeats: me, engine:1\nMoves: 4 4 3 3');
  await table.press('Undo');
  expect([table.field('moves'), table.field('at')]).toEqual(['4 4 3 3', '2']);
  await table.press('Undo');
  await table.press('Undo');
  expect(table.field('start')).toBe(GIPF);
});

test('in Set up, Undo after a reload goes back by one stroke', async ({table}) => {
  await table.open({mode: 'setup', start: '3/3 a 2'});
  await table.click([1, 2], [2, 2], [3, 2]);
  await table.expectField('draft', '3/### a 2');
  await table.reload();
  await table.press('Undo');
  expect(table.field('draft')).toBe('3/##1 a 2');
  await table.press('Redo');
  await table.press('Clear the board');
  await table.press('Undo');
  await table.press('Play from here');
  await table.press('Undo');
  expect([table.field('mode'), table.field('draft')]).toEqual(['setup', '3/### a 2']);
});

test('a design that comes by a link cannot be undone away', async ({table}) => {
  await table.open({mode: 'setup', start: CONNECT_FOUR, draft: '3/### a 2'});
  await expect(table.button('Undo')).toBeDisabled();
});

test('moves that several Undos took back outlive a new move', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await table.drop(1, 2, 3, 4);
  await table.press('Undo');
  await table.drop(5);
  for (let i = 0; i < 3; ++i) await table.press('Undo');
  await table.drop(7);
  await table.press('Earlier games');
  const cards = table.page.locator('.cards button');
  await expect(cards).toHaveText([/2 moves/, /4 moves/]);
  await cards.last().click();
  await expect(table.moves).toHaveText(['1', '2', '3', '5']);
});

test('a deleted move comes back with its result', async ({table}) => {
  await table.open({
    mode: 'solve',
    start: CONNECT_FOUR,
    moves: '4 4 ( 3 ) 5',
    at: 2,
    result: 'Over',
  });
  await table.press('Delete from here');
  expect([table.field('moves'), table.field('result')]).toEqual(['4 ( 4 3 )', null]);
  await table.press('Undo');
  expect([table.field('moves'), table.field('result')]).toEqual(['4 4 ( 3 ) 5', 'Over']);
});

test('what is cleared or deleted stays among the earlier games, and opens', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await table.drop(1, 2, 3);
  await table.press('One move back');
  await table.press('Delete from here');
  await table.mode('Set up');
  await table.press('Stone');
  await table.click([4, 2]);
  await table.expectField('draft', '7/3a3/7/7/7/a6 b 2'); // The stone floats.
  await table.press('Clear the board');
  await table.mode('Play');
  await table.press('Earlier games');
  const cards = table.page.locator('.cards button');
  await expect(cards).toHaveText([/Set up/, /1 move/, /Set up/, /3 moves/]);
  await cards.nth(2).click();
  await expect(table.panel).toContainText('floats');
});

test('each move of the engine against itself is a step of its own', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: 'engine:1,engine:1'});
  await expect(table.moves.nth(2)).toBeVisible();
  await table.press('To the start');
  const played = await table.moves.count();
  await table.press('Undo');
  await expect(table.moves).toHaveCount(played - 1);
});
