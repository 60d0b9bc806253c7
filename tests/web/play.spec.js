import {CONNECT_FOUR, GIPF, PEOPLE, expect, test, vierer} from './table.js';

/** Calls `move` at each turn of the person, until the game is over. */
async function playOut(table, person, move) {
  for (let turn = 0; ; ++turn) {
    await expect(table.status).toHaveText(new RegExp(`${person} to move|wins!|Draw`));
    if (!(await table.status.textContent()).includes('to move')) return;
    const played = await table.moves.count();
    await move(turn);
    await expect.poll(() => table.moves.count()).toBeGreaterThan(played);
    await expect(table.page.locator('#stage.listening, #status strong')).toBeVisible();
  }
}

function inputsOf(table) {
  const position = `position fen ${table.field('start')} moves ${table.field('moves') ?? ''}`;
  return JSON.parse(vierer([], `${position}\nquery effects\n`).slice('response '.length));
}

test('a game of GIPF against the engine, by the mouse, to its end', async ({table}) => {
  await table.open();
  await playOut(table, 'White', async (turn) => {
    const inputs = inputsOf(table);
    const {path} = inputs[(7 * turn) % inputs.length];
    const played = table.field('moves');
    let isPushed = false;
    while (table.field('moves') === played) {
      await table.page.waitForTimeout(20);
      if (await table.prompt.locator('.primary').filter({hasText: 'Take'}).isVisible()) {
        await table.prompt.locator('.primary').click();
      } else if (!isPushed && /^Drag|Now push/.test(await table.prompt.textContent())) {
        await table.drag(...path);
        isPushed = true;
      } else if (isPushed && /^Drag|Now push/.test(await table.prompt.textContent())) {
        break; // The removal that was taken rules this push out.
      }
    }
    if (table.field('moves') === played) await table.type(inputs[0].input);
  });
  const {over, winner} = JSON.parse(vierer(['show', '--json', '-'], await table.savedFile()));
  expect(over).toBe(true);
  await expect(table.status).toContainText(`${{w: 'White', b: 'Black'}[winner]} wins!`);
});

test('a game of Connect Four against the engine, to its end', async ({table}) => {
  await table.open();
  await table.press('Connect Four');
  await expect(table.status).toHaveText('Red to move');
  await table.menu('Yellow').selectOption('engine:10');
  await playOut(table, 'Red', () => table.drop(Number(inputsOf(table)[0].input)));
  await expect(table.status).toHaveText('Yellow wins!Four in a row');
  expect(await table.stage.locator('.ring.winning').count()).toBeGreaterThanOrEqual(4);
  await table.press('Play again');
  await expect(table.moves).toHaveCount(0);
});

test('a push is seen before it is made', async ({table}) => {
  await table.open({start: GIPF, seats: PEOPLE});
  await table.click('e1');
  await table.hover('e4');
  const shoved = table.stage.locator('.previewing .piece[style*="(0px, 200px)"]');
  await expect(shoved).toHaveCount(1);
  await expect(table.moves).toHaveCount(0);
  await table.click('e4');
  await table.click('d2');
  await table.click('a3', 'i3');
  await expect(table.alert).toBeEmpty();
  await expect(table.moves).toHaveText(['e1-e3', 'd2']);
});

test.describe('a removal with a choice', () => {
  const start = 'W3/5/6/wwwB3/6/5/3B w 3 3 standard';

  test('takes the GIPF piece that is clicked', async ({table}) => {
    await table.open({start, seats: PEOPLE});
    await table.drag('e1', 'e2');
    await expect(table.stage.locator('.cross')).toHaveCount(4);
    await table.click('e6');
    await table.press('Take 5 pieces');
    await expect(table.moves).toHaveText(['e1-e6;xGe6']);
  });

  test('can be backed out of, and can leave the piece', async ({table}) => {
    await table.open({start, seats: PEOPLE});
    await table.drag('e1', 'e2');
    await table.press('Back');
    await table.drag('e1', 'e2');
    await table.press('Take 4 pieces');
    await expect(table.moves).toHaveText(['e1-e6;x']);
  });

  test('of crossing rows comes before the push', async ({table}) => {
    await table.open({start: 'W2w/3w1/3w2/wwww3/6/5/3B w 3 3 standard', seats: PEOPLE});
    await table.click('e3');
    await table.press('Take 4 pieces');
    await table.click('h2');
    await expect(table.moves).toHaveText(['xe2,e3,e4,e5;h2']);
  });
});

test('a tournament game enters either kind of piece', async ({table}) => {
  await table.open({start: '4/5/6/7/6/5/4 w 18 18 tournament wb', seats: PEOPLE});
  await table.click('e2', 'e8');
  await table.page.getByLabel('As a GIPF piece').uncheck();
  await table.click('b2');
  await expect(table.moves).toHaveText(['Ge2', 'Ge8', 'b2']);
});

test.describe('in motion', () => {
  test.use({contextOptions: {reducedMotion: 'no-preference'}});

  test('a stone falls along its real path', async ({table}) => {
    await table.open({start: '1>2/4/2<1/4 a 2', seats: PEOPLE});
    await table.hover([2, 1]);
    await expect(table.stage.locator('.ghost')).toHaveAttribute('style', /150px, 350px/);
    const frames = table.page.evaluate(async () => {
      while (document.getAnimations().length === 0) await new Promise((go) => setTimeout(go));
      const [{effect}] = document.getAnimations();
      return effect.getKeyframes().map(({transform}) => transform.match(/-?\d+/g).join());
    });
    await table.drop(2);
    const cells = ['150,50', '250,50', '250,150', '250,250', '150,250', '150,350'];
    expect(await frames).toEqual(['150,-100', ...cells]);
  });
});

test('undo, hint and the coach', async ({table}) => {
  await table.open({start: '7/7/7/7/7/bbb1aa1 a 2', seats: 'me,engine:10'});
  await table.press('Hint');
  await expect(table.status).toContainText('Hint: column 4');
  await table.page.getByLabel('Tell me when a move is bad').check();
  await table.drop(7);
  await table.press('Try again');
  await expect(table.moves).toHaveCount(0);
  await table.drop(7);
  await table.press('Play on');
  await expect(table.status).toContainText('Yellow wins!');
  await table.press('Undo');
  await expect(table.status).toHaveText('Red to move');
  await expect(table.moves).toHaveCount(0);
});

test('a wrong move that is typed is explained', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await table.type('9');
  await expect(table.alert).toContainText('column');
  await table.type('3');
  await expect(table.moves).toHaveText(['3']);
});

test('both games by the keyboard alone', async ({table}) => {
  const {keyboard} = table.page;
  const keys = async (...all) => {
    await table.ready();
    for (const key of all) await keyboard.press(key);
  };
  await table.open({start: 'W3/5/6/wwwB3/6/5/3B w 3 3 standard', seats: PEOPLE});
  for (let i = 0; !(await table.stage.evaluate((it) => it === document.activeElement)); ++i) {
    expect(i).toBeLessThan(12);
    await keys('Tab');
  }
  await keys('ArrowRight');
  for (let i = 0; (await table.page.locator('#spoken').textContent()) !== 'e1-e6;x'; ++i) {
    expect(i).toBeLessThan(42);
    await keys('ArrowLeft');
  }
  await keys('Enter');
  await expect(table.button('Take 4 pieces')).toBeVisible();
  await keys('ArrowRight', 'Enter');
  await expect(table.moves).toHaveText(['e1-e6;xGe6']);

  await table.button('Connect Four').press('Enter');
  await expect(table.status).toHaveText('Red to move');
  await table.menu('Yellow').press('Home');
  await table.stage.focus();
  await keys('ArrowLeft', 'Enter');
  await keys('7');
  await expect(table.moves).toHaveText(['3', '7']);
  await keys('PageUp');
  await expect(table.status).toHaveText('Yellow to move');
  await keys('PageDown');
  await keys('Control+z');
  await expect(table.moves).toHaveText(['3']);
});

test('the coach warns of three in a column, even in a game that is lost', async ({table}) => {
  // Yellow has lost with perfect play since the first move.
  await table.open({start: CONNECT_FOUR, moves: '4 1 4 1 4', seats: PEOPLE});
  await table.page.getByLabel('Tell me when a move is bad').check();
  await table.drop(7);
  await expect(table.prompt).toContainText('Now Red can win at once, with column 4.');
  await table.press('Play on');
  await table.drop(3);
  await expect(table.prompt).toContainText('You could have won at once, with column 4.');
});

test('levels are kept between games of two and of three', async ({table}) => {
  const delta = async () => {
    await table.press('More boards');
    await table.page.getByRole('button', {name: /^Delta For 3 players The middle feeds/}).click();
  };
  await table.open({start: CONNECT_FOUR});
  await table.menu('Yellow').selectOption('engine:8');
  await delta();
  await expect(table.menu('Player c')).toHaveValue('engine:8');
  await table.menu('Player c').selectOption('engine:2');
  await table.press('GIPF');
  await expect(table.menu('Black')).toHaveValue('engine:8');
  await delta();
  await table.expectField('seats', 'me,engine:8,engine:2');
});

test('players are called by their names', async ({table}) => {
  await table.open({start: CONNECT_FOUR, moves: '1 2 1 2 1', seats: 'Anna,me'});
  await table.page.getByLabel('Name of Yellow').fill('Ben, Jr.');
  await expect(table.status).toHaveText('Ben; Jr. to move');
  await table.drop(2, 1);
  await expect(table.status).toContainText('Anna wins!');
  await table.paste('Names: Kim, Lee\nSize: 5x4\nMoves: 1\n');
  await expect(table.status).toHaveText('Lee to move');
});

test('the engine against itself can be stopped', async ({table}) => {
  await table.open({start: GIPF, seats: 'engine:1,engine:1'});
  await expect(table.moves.nth(1)).toBeVisible();
  await table.button('Stop').press('Enter');
  await expect(table.button('Play on')).toBeVisible();
});

test('each game has its rules, and each bundled board its description', async ({table}) => {
  await table.open();
  await table.press('Rules');
  await expect(table.page.getByRole('heading', {name: 'Push a piece in'})).toBeVisible();
  await table.press('Connect Four, 4Gewinnt-NG');
  await expect(table.page.getByRole('heading', {name: 'Arrows'})).toBeVisible();
  await table.press('Close');
  await table.press('More boards');
  const cards = table.page.locator('.cards button');
  await expect(cards).toHaveText(Array(9).fill(/For (one player|\d players)[A-Z].{15,}\.$/));
});

test.describe('the board in the middle of a turn', () => {
  const reserves = (table) => table.stage.locator('.reserve text');
  const CROSSING = 'W2w/3w1/3w2/wwww3/6/5/3B w 0 3 standard';

  test('shows the reserve after each stage', async ({table}) => {
    await table.open({start: CROSSING, seats: PEOPLE});
    await expect(reserves(table)).toHaveText(['0', '3']);
    await table.press('Take 4 pieces');
    await expect(reserves(table)).toHaveText(['4', '3']);
    await expect(table.stage.locator('.ring.gone')).toHaveCount(4);
    await table.press('Back');
    await expect(reserves(table)).toHaveText(['0', '3']);

    await table.open({start: 'W3/5/6/wwwB3/6/5/3B w 3 3 standard', seats: PEOPLE});
    await table.drag('e1', 'e2');
    await expect(reserves(table)).toHaveText(['2', '3']);
  });

  test('says what a forced removal has taken', async ({table}) => {
    await table.open({start: 'W3/5/6/wwwwb2/6/5/3B w 0 3 standard', seats: PEOPLE});
    await expect(table.prompt).toContainText('White had a row: 4 back to the reserve, 1 captured.');
    await expect(reserves(table)).toHaveText(['4', '3']);
    await table.click('h2');
    await expect(table.status).toContainText(
      'White took a row: 4 back to the reserve, 1 captured.',
    );
  });

  test('gives a hint for what is left of the turn', async ({table}) => {
    const hint = async () => {
      await table.press('Hint');
      await expect(table.status).toContainText('Hint: ');
      return (await table.status.locator('small').textContent()).match(/Hint: ([^ ]+?)(, |$)/)[1];
    };
    for (const [turns, removal] of [
      [0, /^xb5,/],
      [1, /^xe2,/],
    ]) {
      await table.open({start: CROSSING, seats: PEOPLE, title: turns});
      if (turns) await table.button('Another way (1/2)').click();
      await table.press('Take 4 pieces');
      const taken = await table.stage.locator('.ring.gone').count();
      expect([taken, await hint()]).toEqual([4, expect.stringMatching(removal)]);
      await expect(table.stage.locator('.arrow.best')).toHaveCount(1);
    }
    // Taking the last GIPF piece wins, and the hint selects that.
    await table.open({start: 'W3/5/6/wwwB3/6/5/4 w 3 3 standard', seats: PEOPLE});
    await table.drag('e1', 'e2');
    expect(await hint()).toBe('e1-e6;xGe6');
    await expect(table.button('Take 5 pieces')).toBeVisible();
  });
});
