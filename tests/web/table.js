// Each test gets a server of its own and a `table`: the page, as a person uses it. A test fails
// if any of its pages logs an error or asks another host for anything.

import {test as base, expect} from '@playwright/test';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createInterface} from 'node:readline';

const VIERER = process.env.VIERER ?? new URL('../../build/vierer', import.meta.url).pathname;

export const GIPF = 'B2W/5/6/W5B/6/5/B2W w 12 12 standard';
export const CONNECT_FOUR = '7/7/7/7/7/7 a 2';

export function vierer(args, input = '') {
  return execFileSync(VIERER, args, {input}).toString();
}

export async function serve(...flags) {
  const child = spawn(VIERER, ['serve', '--hash', '32', ...flags]);
  const [url] = await once(createInterface(child.stdout), 'line');
  const stop = () => child.kill() && once(child, 'exit');
  return {url, stop};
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
  ready() {
    return expect(this.stage).toHaveClass(/listening/);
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

  async savedFile(choice) {
    const download = this.page.waitForEvent('download');
    await this.press('Save as a file');
    if (choice) await this.press(choice);
    return readFile(await (await download).path(), 'utf8');
  }
}

export const test = base.extend({
  flags: [[], {option: true}],
  server: async ({flags}, use) => {
    const server = await serve('--port', '0', ...flags);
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

export {expect};
