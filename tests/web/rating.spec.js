import {CONNECT_FOUR, expect, test} from './table.js';

const FOLLOWED = {start: CONNECT_FOUR, seats: 'me,engine:auto'};
// It is full after two rounds.
const SURE_DRAW = {...FOLLOWED, start: '1/1/1/1 a 2'};

function keepRating(table, elo) {
  const ratings = JSON.stringify({ng: {elo, games: 3}});
  return table.page.evaluate((text) => localStorage.setItem('vierer.ratings', text), ratings);
}

async function playRound(table, column) {
  const played = await table.moves.count();
  await table.drop(column);
  await expect(table.moves).toHaveCount(played + 2);
  await table.ready();
}

test('a result counts once, and the rating is kept until it is reset', async ({table}) => {
  await table.open(SURE_DRAW);
  await keepRating(table, 1000);
  await playRound(table, 1);
  await table.reload();
  await table.drop(1);
  await expect(table.prompt).toContainText('Your rating stays at 1000.');
  await table.reload();
  await expect(table.panel).toContainText(/Your rating: 1000 .*4 games/);

  await table.press('Connect Four');
  await table.menu('Yellow').selectOption('engine:auto');
  await playRound(table, 4);
  await table.press('Resign');
  await expect(table.moves).toHaveCount(0);
  await expect(table.panel).toContainText(/Your rating: 800 .*5 games/);
  await table.press('GIPF');
  await expect(table.panel).toContainText('0 games');
  await table.press('Connect Four');
  await expect(table.panel).toContainText('5 games');
  await table.press('Reset the rating');
  await table.press('Reset');
  await expect(table.panel).toContainText('0 games');
});

test('after a hint or an analysis only a loss counts', async ({table}) => {
  await table.open(FOLLOWED);
  for (const help of [() => table.press('Hint'), () => table.mode('Analyse')]) {
    await playRound(table, 4);
    await expect(table.panel).toContainText('It rises when you win');
    await help();
    await table.mode('Play');
    await playRound(table, 4);
    await expect(table.panel).toContainText('only a loss counts');
    await table.press('Start over');
  }
});

test('a seat takes any Elo of the game, and keeps old levels', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: 'me,engine:99'});
  await expect(table.menu('Yellow')).toHaveValue('engine:10');
  await table.menu('Yellow').selectOption({label: 'Vierer, Elo'});
  const field = table.page.getByLabel('Elo of Yellow');
  await expect(field).toHaveAttribute('min', '400');
  await field.fill('50');
  await field.press('Enter');
  await expect(table.alert).toContainText('Enter a whole number from 400 to');
  await field.fill('777');
  await field.press('Enter');
  await table.expectField('seats', 'me,engine:777');
  await playRound(table, 4);
  await table.page.locator('#log summary').click();
  await expect(table.page.locator('#log')).toContainText('UCI_Elo value 777');
});
