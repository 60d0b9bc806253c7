import {CONNECT_FOUR, GIPF, expect, test, vierer} from './table.js';

function bundled(name) {
  const path = new URL(`../../positions/gipf/${name}.txt`, import.meta.url).pathname;
  const solution = JSON.parse(vierer(['solve', '--json', path]));
  const {moves} = JSON.parse(vierer(['moves', '--json', path]));
  return {...solution, wrong: moves.find(({move}) => move !== solution.keys[0].move).move};
}

test('any defence is answered, and a move that is no key refuted', async ({table}) => {
  const {position, moves, keys, wrong} = bundled('030');
  await table.open({mode: 'solve', start: position, goal: moves});
  await table.press('Find the win');
  await table.panel.locator('.key').click();
  await expect(table.moves).toHaveText([keys[0].move]);
  const defences = table.panel.locator('.defences button');
  for (let played = 1; played < 2 * moves - 1; played += 2) {
    await expect(table.moves).toHaveCount(played);
    await defences.first().click();
  }
  await expect(table.status).toContainText('White wins!');

  await table.press('Back to the problem');
  await table.type(wrong);
  await expect(table.panel).toContainText('That does not win in time');
});

test('a solve shows its progress, outlives a reload, and can be stopped', async ({table}) => {
  await table.open({mode: 'solve', start: GIPF});
  await table.press('Find the win');
  await expect(table.panel).toContainText('Is there a win in');
  await table.page.reload();
  await expect(table.panel).toContainText('Is there a win in');
  await table.press('Stop');
  await expect(table.panel).toContainText(/Not solved\. White has no forced win within \d+ moves/);
});

test('analysis gives each column its value, and keeps variations', async ({table}) => {
  await table.open({mode: 'analyse', start: CONNECT_FOUR, moves: '4 4 5 5'});
  const values = table.stage.locator('.value');
  await expect(values).toHaveCount(7);
  await expect(values.nth(2)).toHaveText('+2');
  await expect(values.nth(5)).toHaveText('+2');
  await expect(values.nth(5)).toHaveClass(/best/);
  await expect(table.page.getByRole('meter')).toHaveAttribute('aria-valuenow', '100');
  await expect(table.moves.last()).toHaveText('5??');

  await table.press('One move back');
  await table.drop(3);
  await expect(table.page.locator('.branch')).toHaveText('5??');
  await table.page.reload();
  expect(table.field('moves')).toBe('4 4 5 5 ( 3 )');
  await expect(table.page.locator('.move[aria-current]')).toContainText('3');
  await table.panel.locator('.line').first().getByRole('button').nth(1).click();
  await expect(table.moves).toHaveCount(6);
  await table.panel.locator('.graph').click({position: {x: 3, y: 10}});
  await expect.poll(() => table.field('at')).toBe('0');
});

test('a length that is not proved is shown as a bound', async ({table}) => {
  // The first and the last column lose in 17, which the solver may prove meanwhile.
  await table.open({mode: 'analyse', start: CONNECT_FOUR, moves: '4'});
  const values = table.stage.locator('.value');
  await expect(values.nth(3)).toHaveText('−20');
  await expect(values.first()).toHaveText(/^−(≤(17|18|19|20)|17)$/);
  await expect(table.panel.locator('.lines .value').last()).toHaveText(
    /^loss in (at most (17|18|19|20)|17)$/,
  );
});

test('the shares of the two sides add up to 100', async ({table}) => {
  await table.open({start: CONNECT_FOUR});
  const shares = await table.page.evaluate(async () => {
    const {sharesOf} = await import('/scores.js');
    const open = [0.525, 0.475, 0.999].map((chance) => sharesOf({chance, mate: null}));
    return [...open, sharesOf({chance: 0, mate: -2})].map(String);
  });
  expect(shares).toEqual(['53,47', '48,52', '99,1', '0,100']);
});

test('a game is reviewed', async ({table}) => {
  await table.open({mode: 'analyse', start: CONNECT_FOUR, moves: '1 2 1 2 1 2 7 2'});
  const missed = table.panel.locator('.mistakes button').last();
  await expect(missed).toHaveText('4. 7??1: win in 1−100%');
  await missed.click();
  await expect.poll(() => table.field('at')).toBe('6');
});

test('a missed win in GIPF is listed with its key', async ({table}) => {
  const {position, keys, wrong} = bundled('001');
  await table.open({mode: 'analyse', start: position, moves: wrong});
  await expect(table.panel.locator('.mistakes button')).toContainText(`${keys[0].move}: win in 2`);
  await expect(table.panel.locator('.graph .area')).toHaveCount(2);
});

test('the present move stays in view when the list shrinks', async ({table}) => {
  const moves = [...'111111222222333333567765567765'].join(' ');
  await table.open({mode: 'solve', start: CONNECT_FOUR, moves});
  await table.page.setViewportSize({width: 1280, height: 500});
  await expect(table.moves.last()).toBeInViewport({ratio: 0.9});
});

test('three players are analysed without a graph', async ({table}) => {
  await table.open({mode: 'analyse', start: '7/7/7/7/7/7 a 3', moves: '4'});
  await expect(table.page.getByRole('meter')).toContainText('Player b');
  await expect(table.panel.locator('.graph')).toBeHidden();
});

test('a solution that is only looked up does not count', async ({table}) => {
  const {position, line} = bundled('001');
  await table.open({mode: 'problems', start: position, goal: 2, moves: line.join(' ')});
  await expect(table.button('Problem 1, win in 2')).toBeVisible();
});

test('a problem is failed, tried again and solved', async ({table}) => {
  const {keys, wrong} = bundled('001');
  await table.open();
  await table.mode('Problems');
  await table.press('Problem 1, win in 2');
  await expect(table.panel).toContainText('Win with White in 2 moves.');
  await table.type(wrong);
  await table.press('Try again');
  await expect(table.moves).toHaveCount(0);
  await table.type(keys[0].move);
  await expect(table.panel).toContainText('Win with White in 1 move.');
  const now = ['--position', table.field('start'), '--moves', table.field('moves')];
  await table.type(JSON.parse(vierer(['solve', '--json', ...now])).keys[0].move);
  await expect(table.panel.locator('.verdict')).toHaveText('Solved!');
  await table.press('Next problem');
  await expect(table.page.locator('#title')).toHaveText('Problem 2');
  await expect(table.button('Problem 1, win in 2, Solved!')).toBeVisible();
});
