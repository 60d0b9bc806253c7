// The page on a small German phone, and its colours.

import {CONNECT_FOUR, GIPF, PEOPLE, expect, test} from './table.js';

const CHOICE = 'W3/5/6/wwwB3/6/5/3B w 3 3 standard';

/** The texts and controls that stick out of the screen or of their own box, or hide a part. */
function cutOff() {
  const all = document.querySelectorAll('header *, main *, dialog *');
  const isCut = (element) => {
    if (!(element instanceof HTMLElement) || !element.checkVisibility()) return false;
    if (element.closest('#stage, #spoken, .line, #title') || element.matches('.chip')) return false;
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const frame = element.parentElement
      .closest('#prompt, #heading, .card')
      ?.getBoundingClientRect();
    const isBoxed = element.closest('#prompt, #heading') && frame;
    const clips = element.matches('#status *, #prompt, button:not(.icon)');
    return (
      left < 0 ||
      right > (frame?.right ?? innerWidth) + 1 ||
      (isBoxed && (top < frame.top - 1 || bottom > frame.bottom + 1)) ||
      (clips && element.scrollWidth > element.clientWidth + 1) ||
      (clips && element.scrollHeight > element.clientHeight + 2)
    );
  };
  return [...all].filter(isCut).map((element) => element.textContent || element.tagName);
}

async function swipeUp(table, place) {
  await table.ready();
  const [x, y] = await table.pointOf(place);
  const session = await table.page.context().newCDPSession(table.page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', {type, touchPoints});
  await touch('touchStart', {x, y});
  for (let up = 20; up <= 160; up += 20) await touch('touchMove', {x, y: y - up});
  await touch('touchEnd');
}

test.describe('on a German phone', () => {
  test.use({viewport: {width: 320, height: 568}, hasTouch: true, isMobile: true, locale: 'de-DE'});

  test('a swipe up scrolls, and drops no stone', async ({table}) => {
    await table.open({start: CONNECT_FOUR, seats: PEOPLE});
    await swipeUp(table, [1, 6]);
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
      await expect(table.panel).not.toBeEmpty();
      expect(await table.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    await table.press('English');
    await expect(table.status).toHaveText('Black to move');
  });

  test('the board and the step buttons are in view, and nothing is cut off', async ({table}) => {
    const {page} = table;
    const check = async () => expect(await page.evaluate(cutOff)).toEqual([]);
    for (const start of [CHOICE, CONNECT_FOUR]) {
      await table.open({start, seats: PEOPLE, goal: 2});
      for (const mode of ['Aufbauen', 'Lösen', 'Analyse', 'Aufgaben', 'Spielen']) {
        await table.mode(mode);
        await table.ready();
        await page.evaluate(() => scrollTo(0, 0));
        await expect(table.stage).toBeInViewport({ratio: 1});
        await expect(table.button('Einen Zug zurück')).toBeInViewport({ratio: 1});
        await check();
      }
    }
    for (const dialog of ['Regeln', 'Weitere Bretter', 'Aufgabe, Brett oder Partie öffnen']) {
      await table.press(dialog);
      await expect(page.locator('dialog')).toBeVisible();
      await check();
      await table.press('Schließen');
    }
    await table.open({start: CHOICE, seats: PEOPLE});
    await table.drag('e1', 'e2');
    await expect(table.button('4 Steine nehmen')).toBeVisible();
    await check();
    await table.open({start: 'W3/5/6/7/bbbbw1/5/3B b 3 0 standard', seats: PEOPLE});
    await expect(table.prompt).toContainText('Schwarz hatte eine Reihe');
    await check();
    await table.tap('h2');
    await expect(table.status).toContainText('Schwarz nahm eine Reihe');
    await check();
  });

  test('no control moves when a prompt comes or goes, and a double tap is one', async ({table}) => {
    const places = () =>
      table.page
        .locator('#stage, #toolbar button, #panel button')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    await table.open({start: CHOICE, seats: PEOPLE});
    await table.ready();
    const before = await places();
    await table.tap('e1');
    await table.tap('e3');
    const {x, y, width, height} = await table.button('4 Steine nehmen').boundingBox();
    expect(await places()).toEqual(before);
    for (let taps = 0; taps < 2; ++taps)
      await table.page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(table.status).toContainText('Schwarz ist am Zug');
    await expect(table.moves).toHaveText(['e1-e6;x']);
    expect(await places()).toEqual(before);
  });

  test('a double tap on a new game makes no move in it', async ({table}) => {
    await table.open({start: GIPF, seats: PEOPLE});
    await table.button('Vier gewinnt').evaluate((tile) => {
      tile.scrollIntoView({block: 'center'});
      const {x, y} = tile.getBoundingClientRect();
      const note = () => (window.touched = document.elementFromPoint(x, y).tagName);
      new MutationObserver(() => window.touched ?? note()).observe(document.body, {
        attributeFilter: ['data-mode'],
      });
    });
    await table.button('Vier gewinnt').tap();
    await expect.poll(() => table.page.evaluate(() => window.touched)).toBe('HTML');
  });

  test('a swipe pushes from a dot, and scrolls from anywhere else', async ({table}) => {
    await table.open({start: GIPF, seats: PEOPLE});
    await swipeUp(table, 'e1');
    await expect(table.moves).toHaveText(['e1-e3']);
    expect(await table.page.evaluate(() => scrollY)).toBe(0);
    await swipeUp(table, 'e5');
    await expect.poll(() => table.page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test('on its side, the header fits', async ({table}) => {
    await table.page.setViewportSize({width: 568, height: 320});
    await table.open({start: CHOICE, seats: PEOPLE});
    await table.drag('e1', 'e2');
    await expect(table.button('4 Steine nehmen')).toBeInViewport({ratio: 1});
    expect(await table.page.evaluate(cutOff)).toEqual([]);
    expect(await table.page.evaluate(() => document.documentElement.scrollWidth)).toBe(568);
  });

  test('messages and titles are German', async ({table}) => {
    await table.open({start: CONNECT_FOUR, seats: PEOPLE});
    await table.ready();
    await table.page.getByLabel('Zug eintippen').fill('9');
    await table.page.keyboard.press('Enter');
    await expect(table.alert).toContainText('Spalte');
    await table.press('Schließen');
    await table.mode('Aufbauen');
    await table.page.getByLabel('Spalten').fill('300');
    await expect(table.panel).toContainText('Spalten: Gib eine ganze Zahl von 1 bis 256 ein.');
    await table.page.getByLabel('Spalten').fill('7');
    await table.mode('Aufgaben');
    await table.press('Aufgabe 1, Sieg in 2');
    await expect(table.page).toHaveTitle('Aufgabe 1 – Vierer');
  });
});

test('both themes have their colours without light-dark()', async ({table}) => {
  const {page} = table;
  await table.open({start: GIPF});
  const field = table.stage.locator('.field');
  const rules = () =>
    [...document.styleSheets].flatMap(({cssRules}) => [...cssRules].map((it) => it.cssText));
  const text = (await page.evaluate(rules)).join();
  expect(text).toContain('--paper');
  expect(text).not.toContain('light-dark(');
  await expect(field).toHaveCSS('fill', 'rgb(230, 207, 159)');
  await page.emulateMedia({colorScheme: 'dark'});
  await expect(field).toHaveCSS('fill', 'rgb(199, 174, 122)');
  await table.press('Light or dark');
  await expect(field).toHaveCSS('fill', 'rgb(230, 207, 159)');
});
