// Each test gets a host of its own and a `table`: the page, as a person uses it. A test fails
// if any of its pages logs an error or asks another host for anything.

import {test as base, expect} from '@playwright/test';
import {readFile} from 'node:fs/promises';
import {serve, serveSite, vierer} from './hosts.js';

export const GIPF = 'B2W/5/6/W5B/6/5/B2W w 12 12 standard';
export const CONNECT_FOUR = '7/7/7/7/7/7 a 2';

export const PEOPLE = 'me,me';

/** A problem of positions/gipf/ with its solution, and a move that is no key. */
export function bundled(name) {
  const path = new URL(`../../positions/gipf/${name}.txt`, import.meta.url).pathname;
  const solution = JSON.parse(vierer(['solve', '--json', path]));
  const {moves} = JSON.parse(vierer(['moves', '--json', path]));
  return {...solution, wrong: moves.find(({move}) => move !== solution.keys[0].move).move};
}

/** Visits the site until its service worker has all files, and leaves no game behind. */
export async function install(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(page.locator('#panel')).toHaveAttribute('aria-busy', 'false');
  await page.evaluate(() => localStorage.clear());
  await page.close();
}

export class Table {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    for (const id of ['status', 'prompt', 'panel', 'stage', 'alert']) {
      this[id] = page.locator(`#${id}`);
    }
    this.moves = page.locator('#moves .move');
  }

  async open(fields = {}) {
    await this.page.goto(`${this.url}#${new URLSearchParams(fields)}`);
    await this.settled();
  }

  /** Until the position and the mode that were last asked for are shown. */
  settled() {
    return expect(this.panel).toHaveAttribute('aria-busy', 'false');
  }

  field(name) {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(name);
  }

  button(name, within = this.page) {
    return within.getByRole('button', {name, exact: true});
  }

  /** By its own name: getByLabel() also finds the options of another mode's menus. */
  menu(name) {
    return this.page.getByRole('combobox', {name, exact: true});
  }

  /** Clicks a button, and waits for the position that it may ask for. */
  async press(name, within) {
    await this.button(name, within).click();
    await this.settled();
  }

  tab(name) {
    return this.button(name, this.page.locator('#modes'));
  }

  /** Until that mode is shown. */
  async mode(name) {
    await this.tab(name).click();
    await expect(this.tab(name)).toHaveAttribute('aria-current', 'true');
    await this.settled();
  }

  /** Until the board takes a move or an edit. */
  async ready() {
    await expect(this.stage).toHaveClass(/listening/);
    await expect(this.stage).toHaveCSS('pointer-events', 'auto');
  }

  /** On the screen: "e5" of GIPF, or [column, row] from 1 at the top left. */
  async pointOf(place) {
    await this.stage.scrollIntoViewIfNeeded();
    if (typeof place === 'string') {
      const box = await this.stage.locator(`[data-place=${place}]`).evaluate((element) => {
        return element.getBoundingClientRect().toJSON();
      });
      return [box.x + box.width / 2, box.y + box.height / 2];
    }
    return this.stage.locator('.frame').evaluate((frame, [column, row]) => {
      const point = new DOMPoint(100 * column - 50, 100 * row - 50);
      const {x, y} = point.matrixTransform(frame.getScreenCTM());
      return [x, y];
    }, place);
  }

  async hover(place) {
    await this.ready();
    await this.page.mouse.move(...(await this.pointOf(place)));
  }

  async click(...places) {
    for (const place of places) {
      await this.ready();
      await this.page.mouse.click(...(await this.pointOf(place)));
    }
  }

  async tap(place) {
    await this.ready();
    await this.page.touchscreen.tap(...(await this.pointOf(place)));
  }

  async drag(from, to) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pointOf(to)), {steps: 3});
    await this.page.mouse.up();
  }

  async drop(...columns) {
    for (const column of columns) await this.click([column, 1]);
  }

  async type(move) {
    await this.ready();
    await this.page.getByLabel('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  async openFile(buffer) {
    const file = {name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(buffer)};
    await this.press('Open a problem, a board or a game');
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Choose a file…');
    await (await chooser).setFiles(file);
  }

  async paste(text) {
    await this.press('Open a problem, a board or a game');
    await this.page.locator('textarea').fill(text);
    await this.button('Open the text').click();
    await expect(this.page.locator('dialog')).toHaveCount(0);
    await this.settled();
  }

  /** The first key of the position shown, as the command line finds it. */
  key() {
    const now = ['--position', this.field('start'), '--moves', this.field('moves') ?? ''];
    return JSON.parse(vierer(['solve', '--json', ...now])).keys[0].move;
  }

  /** Plays a win in 2 in Problems. */
  async solveProblem(verdict = 'Solved!') {
    await expect(this.panel).toContainText('in 2 moves.');
    await this.type(this.key());
    await expect(this.panel).toContainText('in 1 move.');
    await this.type(this.key());
    await expect(this.panel.locator('.verdict')).toHaveText(verdict);
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Until the address has that value. */
  expectField(name, value) {
    return expect.poll(() => this.field(name)).toBe(value);
  }

  async savedFile(choice) {
    const download = this.page.waitForEvent('download');
    await this.press('Save as a file');
    if (choice) await this.press(choice);
    return readFile(await (await download).path(), 'utf8');
  }
}

export const test = base.extend({
  flags: [[], {option: true}],
  host: ['serve', {option: true}],
  server: async ({host, flags, context}, use) => {
    const server = await (host === 'serve' ? serve('--port', '0', ...flags) : serveSite());
    if (host === 'offline') {
      await install(context, server.url);
      await server.stop();
    }
    await use(server);
    await server.stop();
  },
  errors: async ({context}, use) => {
    const errors = [];
    context.on('weberror', (event) => errors.push(event.error().stack));
    context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    context.on('request', (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) errors.push(request.url());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },
  table: async ({server, errors, page}, use) => {
    const table = new Table(page, server.url);
    await use(table);
    // The page shows its own faults there, in place of logging them.
    errors.push(...(await table.alert.locator('span').allTextContents()));
    await page.close();
  },
});

export {expect, vierer};
