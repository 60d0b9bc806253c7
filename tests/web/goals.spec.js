import {CONNECT_FOUR, GIPF, PEOPLE, expect, test} from './table.js';

const ONLY_DEFENCE = '1www/5/w1wwbb/1w2b2/1BW1bw/1w2w/1bw1 b 2 3 standard';
const CAPTURE = '4/bbW2/bB2bb/bbW3B/5w/1BW1w/2b1 b 10 4 standard';
const LOST = '2bw/3B1/b2Ww1/ww1w1bb/2B3/bw1W1/b3 b 6 2 standard';

const answerOf = (table) => table.page.getByLabel('The answer');

test('each goal is chosen in Solve, and ends in a line to mail', async ({table}) => {
  await table.open({mode: 'solve', start: ONLY_DEFENCE, title: 'No. 7'});
  await table.menu('Goal').selectOption('only');
  await table.page.getByLabel('Rate every move').check();
  await table.press('Find the key');
  await expect(answerOf(table)).toHaveValue('No. 7: d8-d3');
  await expect(table.panel.locator('.values button').first()).toContainText('d8-d3');
  await expect(table.stage.locator('.value.best')).toHaveCount(1);
  await expect(table.stage.locator('.value.blunder').first()).toHaveText(/^−\d$/);

  await table.open({mode: 'solve', start: LOST});
  await table.press('Find the key');
  await expect(answerOf(table)).toHaveValue(/^Problem 1: loss in 2 moves; best is a3-f7 or /);
  await table.menu('Goal').selectOption('survive');
  await table.press('Find the key');
  await expect(table.panel).toContainText('Black cannot stop a win within 2 moves.');
});

test('a solve that is stopped names the move that looks best', async ({table}) => {
  await table.open({mode: 'solve', start: GIPF});
  await table.press('Find the key');
  await expect(table.panel).toContainText(/Is (there a win|it a loss) in/);
  await table.press('Stop');
  await expect(answerOf(table)).toHaveValue(/^Problem 1: \S+.* \(not proved\)$/);
  await expect(table.panel).toContainText(/The chance of White is about \d+%/);
});

test('a capture is followed through every defence, and a cook is named', async ({table}) => {
  await table.open({mode: 'solve', start: CAPTURE, goal: 'capture a GIPF piece in 3'});
  await expect(table.page.getByLabel('In moves')).toHaveValue('3');
  await table.press('Find the key');
  await expect(table.panel).toContainText('The problem is cooked');
  await table.panel.locator('.key').click();
  await table.panel.locator('.defences button').first().click();
  await expect(table.panel).toContainText('A GIPF piece is captured.');
});

test('Connect Four has the exact value of every column', async ({table}) => {
  const exact = ['−20', '−21', '=', '+21', '=', '−21', '−20'];
  await table.open({mode: 'analyse', start: CONNECT_FOUR, seats: PEOPLE});
  await expect(table.stage.locator('.value')).toHaveText(exact);
  await table.mode('Solve');
  await table.page.getByLabel('Rate every move').check();
  await table.press('Find the key');
  await expect(table.stage.locator('.value')).toHaveText(exact);
  await expect(table.panel.locator('.values button').first()).toHaveText(/column 4.*score 1/);
});

test('a problem of one move refutes a wrong one, and ticks the key', async ({table}) => {
  await table.open({mode: 'problems', start: ONLY_DEFENCE, goal: 'only defence'});
  await expect(table.panel).toContainText('Find the only defence for Black.');
  await table.type('b2');
  await expect(table.panel).toContainText(/That is not the key\. \(loss in \d\)/);
  await expect(table.prompt).toContainText('White answers with');
  await table.press('Try again');
  await table.type('d8-d3');
  await expect(table.panel).toContainText('Solved!');
  await table.press('Problem 101, take in 2');
  await expect(table.panel).toContainText('Capture a GIPF piece with White in 2 moves.');
});

test('a problem of capture is solved by the capture', async ({table}) => {
  await table.open({mode: 'problems', start: CAPTURE, goal: 'capture a GIPF piece in 2'});
  await table.type('b2');
  await expect(table.panel).toContainText('That does not capture in time.');
  await table.press('Try again');
  await table.type('e1-e5');
  await expect(table.moves).toHaveCount(2);
  await table.press('Hint');
  await expect(table.status).toContainText('Hint: ');
  await table.type((await table.status.locator('small').textContent()).slice('Hint: '.length));
  await expect(table.panel).toContainText('That is the solution.');
});

test('Set up keeps any goal, and rates a board', async ({table}) => {
  await table.open({mode: 'setup', start: '4/1#2/4/4 a 2'});
  await table.menu('Goal').selectOption('survive');
  expect(table.field('draft-goal')).toBe('survive 2');
  await table.press('Is it fair?');
  await expect(table.panel).toContainText('Warning: no stone can reach 2 cells');
  await expect(table.panel).toContainText('With best play Red wins in 7 moves.');
  await expect(table.panel).toContainText(/Red: \d+% ± \d/);
  await table.click([1, 1]);
  await expect(table.panel).not.toContainText('Warning');
  await table.page.getByLabel('Players', {exact: true}).fill('3');
  await table.page.keyboard.press('Enter');
  await expect(table.menu('Goal')).toHaveValue('win');
});
