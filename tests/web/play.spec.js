import {CONNECT_FOUR, GIPF, expect, test, vierer} from './table.js';

const PEOPLE = 'me,me';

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
      } else if (!isPushed && (await table.prompt.textContent()).startsWith('Drag')) {
        await table.drag(...path);
        isPushed = true;
      } else if (isPushed && (await table.prompt.textContent()).startsWith('Drag')) {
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
  await keys(...Array(10).fill('Tab'));
  await expect(table.stage).toBeFocused();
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
});

test.describe('on a German phone', () => {
  test.use({viewport: {width: 360, height: 700}, hasTouch: true, isMobile: true, locale: 'de-DE'});

  test('a swipe up scrolls, and drops no stone', async ({table}) => {
    await table.open({start: CONNECT_FOUR, seats: PEOPLE});
    await table.ready();
    const [x, y] = await table.pointOf([1, 6]);
    const session = await table.page.context().newCDPSession(table.page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', {type, touchPoints});
    await touch('touchStart', {x, y});
    for (let up = 20; up <= 160; up += 20) await touch('touchMove', {x, y: y - up});
    await touch('touchEnd');
    await expect.poll(() => table.page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(table.moves).toHaveCount(0);
  });

  test("the engine's reason for the end is German", async ({table}) => {
    await table.open({start: 'W2b/5/6/7/6/5/4 b 3 3 standard', seats: PEOPLE});
    await expect(table.status).toHaveText('Weiß gewinnt!Schwarz hat keinen GIPF-Stein');
  });

  test('taps play, and no mode is wider than the screen', async ({table}) => {
    await table.open({start: GIPF, seats: PEOPLE});
    await table.tap('e1');
    await table.tap('e3');
    await expect(table.status).toHaveText('Schwarz ist am Zug');
    for (const mode of ['Aufbauen', 'Lösen', 'Analyse', 'Aufgaben', 'Spielen']) {
      await table.mode(mode);
      await expect(table.panel.getByRole('button').first()).toBeVisible();
      expect(await table.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await table.press('English');
    await expect(table.status).toHaveText('Black to move');
  });
});
