import {CONNECT_FOUR, GIPF, bundled, expect, test} from './table.js';

test('any defence is answered, and a move that is no key refuted', async ({table}) => {
  const {position, moves, keys, wrong} = bundled('030');
  await table.open({mode: 'solve', start: position, goal: moves});
  await table.press('Find the key');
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
  await table.press('Find the key');
  await expect(table.panel).toContainText(/Is (there a win|it a loss) in/);
  await table.page.reload();
  await expect(table.panel).toContainText(/Is (there a win|it a loss) in/);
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

test('the shares of the two sides add up to 100', async ({table, host}) => {
  test.skip(host !== 'serve', 'The site has no single modules.');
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
  await expect(missed).toHaveText('4. 7??win in 1: column 1−100%');
  await missed.click();
  await expect.poll(() => table.field('at')).toBe('6');
});

test('a missed win in GIPF is listed with its key', async ({table}) => {
  const {position, keys, wrong} = bundled('001');
  await table.open({mode: 'analyse', start: position, moves: wrong});
  await expect(table.panel.locator('.mistakes button')).toContainText(
    `win in 2: ${keys[0].move}, `,
  );
  await expect(table.panel.locator('.graph .area')).toHaveCount(2);
});

test('the present move stays in view when the list shrinks', async ({table}) => {
  const moves = [...'111111222222333333567765567765'].join(' ');
  await table.open({mode: 'solve', start: CONNECT_FOUR, moves});
  await table.page.setViewportSize({width: 1280, height: 540});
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
  await expect(table.panel.locator('.verdict')).toHaveText('That is the solution.');
  await expect(table.button('Problem 1, win in 2')).toBeVisible();
});

test('a problem is not ticked if its key was given, or its goal made easier', async ({table}) => {
  const {position, line} = bundled('001');
  const verdict = table.panel.locator('.verdict');
  await table.open({mode: 'problems', start: position, goal: 2, moves: line.slice(0, 2).join(' ')});
  await table.type(line[2]);
  await expect(verdict).toHaveText('That is the solution.');

  await table.press('Problem 1, win in 2');
  await table.press('Hint');
  await expect(table.status).toContainText(`Hint: ${line[0]}`);
  await table.solveProblem('That is the solution.');

  await table.open({mode: 'problems', start: position, goal: 3});
  await table.press('Start over');
  await table.type(line[0]);
  await expect(table.moves).toHaveCount(2);
  await table.type(table.key());
  await expect(verdict).toHaveText('That is the solution.');
  await expect(table.button('Problem 1, win in 2')).toBeVisible();
});

test('"Solved!" and the tick agree after a reload and a step back', async ({table}) => {
  await table.open({mode: 'problems', start: CONNECT_FOUR});
  await table.press('Problem 1, win in 2');
  await table.type(table.key());
  await expect(table.moves).toHaveCount(2);
  await table.reload();
  await table.type(table.key());
  await expect(table.moves).toHaveCount(3);
  await table.reload();
  await table.press('One move back');
  await table.press('One move on');
  await expect(table.panel.locator('.verdict')).toHaveText('Solved!');
  await expect(table.button('Problem 1, win in 2, Solved!')).toBeVisible();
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
  await table.type(table.key());
  await expect(table.panel.locator('.verdict')).toHaveText('Solved!');
  await table.press('Next problem');
  await expect(table.page.locator('#title')).toHaveText('Problem 2');
  await expect(table.button('Problem 1, win in 2, Solved!')).toBeVisible();
});

test('nothing restarts a running solve', async ({table}) => {
  await table.open({mode: 'solve', start: GIPF, moves: 'e1-e3'});
  await table.page.locator('#log summary').click();
  await table.press('Find the key');
  await expect(table.panel).toContainText(/Is (there a win|it a loss) in/);
  await table.tab('Solve').click();
  await table.page.keyboard.press('End');
  await table.press('One move back');
  await table.press('To the end');
  await table.button('Stop').dblclick();
  await expect(table.panel).toContainText('Not solved.');
  await expect(table.button('Find the key')).toBeEnabled();
  await table.ready();
  const log = table.page.locator('#log pre');
  await expect(log).toContainText('bestmove');
  expect((await log.textContent()).match(/> go |< bestmove/g)).toEqual(['> go ', '< bestmove']);
});

test("a later position's solution replaces neither the problem's nor its line", async ({table}) => {
  const {position, moves, keys, line} = bundled('030');
  const answer = table.page.getByLabel('The answer');
  await table.open({mode: 'solve', start: position, goal: moves, title: 'Thirty'});
  await table.press('Find the key');
  await expect(answer).toHaveValue(`Thirty: ${keys[0].move}`);
  await table.panel.locator('.line button').nth(1).click();
  await table.settled();
  await table.press('Find the key');
  await expect(answer).toHaveValue(new RegExp(`^After 1… ${line[1]}: `));
  await table.reload();
  await table.press('Back to the problem');
  await expect(answer).toHaveValue(`Thirty: ${keys[0].move}`);
});

test('the answer that is played is the one in the table', async ({table}) => {
  const {position, moves} = bundled('030');
  await table.open({mode: 'solve', start: position, goal: moves});
  await table.press('Find the key');
  await table.panel.locator('.key').click();
  const defences = table.panel.locator('.defences button');
  await expect(defences.first()).toBeVisible();
  const rows = await defences.evaluateAll((all) =>
    all.map(({children}) => [...children].map((it) => it.textContent)),
  );
  // The quickest wins have several answers, so that the choice could differ.
  for (const [defence, answer] of rows.filter(([, named]) => named).slice(-12)) {
    await table.panel.locator(`.defences [data-key="${defence}"]`).click();
    await expect(table.moves.nth(2)).toHaveText(answer);
    await table.press('Undo');
    await expect(table.moves).toHaveCount(1);
  }
});

test('the list of mistakes is the same at every step, and has no proved best move', async ({
  table,
}) => {
  await table.open({mode: 'analyse', start: CONNECT_FOUR, moves: '1 4 1 4 1 1 2 4 4 3 2 5'});
  await expect(table.panel.getByRole('progressbar')).toBeVisible();
  await expect(table.panel.getByRole('progressbar')).toBeHidden({timeout: 90_000});
  const mistakes = table.panel.locator('.mistakes button');
  const listed = await mistakes.allTextContents();
  expect(listed[0]).toMatch(/^1\. 1\?\?/);
  for (let ply = 11; ply > 7; --ply) {
    await table.press('One move back');
    await expect(table.stage.locator('.value.best').first()).toBeVisible();
    const played = await table.moves.nth(ply).textContent();
    const value = table.stage.locator('.value').nth(parseInt(played) - 1);
    await expect(value).toHaveText(/^[+−=]/);
    if (/best/.test(await value.getAttribute('class'))) expect(played).not.toContain('?');
    expect(await mistakes.allTextContents()).toEqual(listed);
  }
  await table.drop(7);
  await expect(table.moves.last()).toHaveText('7');
  expect(await mistakes.allTextContents()).toEqual(listed);
});

test('a long wait for the defence has a Stop', async ({table}) => {
  await table.open({mode: 'problems', start: GIPF, goal: 30});
  await table.type('e1-e3');
  await table.press('Stop');
  await expect(table.panel.locator('.verdict')).toHaveText('Not solved.');
  await expect(table.button('Go on')).toBeVisible();
});
