// Hundreds of random clicks, undos, reloads and opens. A model beside the page knows only what the
// address says, and checks that nothing goes missing. SEED=N gives another run.

import {isDeepStrictEqual} from 'node:util';
import {CONNECT_FOUR, GIPF, PEOPLE, expect, test} from './table.js';

const STEPS = 300;
const FILES = [
  'Size: 7x6\nSeats: Ann, Ben\nResult: Ben resigned\nMoves: 4 4 (3 5) 3\n',
  'Size: 6x5\nSeats: me, engine:1\nMoves: 3 3 4\n',
  `Position: ${GIPF}\nSeats: me, me\nMoves: e1-e3 e9-e7\n`,
  'Seats: me, me, me\nPlayers: 3\n. > . . .\n_ . . < .\n< . # . >\nMoves: 1 5 4\n',
];

/** Marsaglia's xorshift. It gives a whole number below its argument. */
function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return (count) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % count;
  };
}

/** The path to every move of the text. */
function pathsIn(text) {
  const paths = new Set();
  const open = [];
  let path = [];
  for (const token of text?.split(' ') ?? []) {
    if (token === '(') open.push(path);
    path = token === '(' ? path.slice(0, -1) : token === ')' ? open.pop() : [...path, token];
    paths.add(path.join(' '));
  }
  paths.delete('');
  return [...paths];
}

const cellsOf = (position) => [...position.split(' ')[0].replace(/\d+/g, (run) => '.'.repeat(run))];

class Monkey {
  past = [];
  future = [];

  constructor(table, random) {
    this.table = table;
    this.random = random;
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  /** All of the address that is a person's work. */
  async work() {
    const {table} = this;
    await table.settled();
    await expect(table.status).not.toContainText('is thinking');
    await table.settled();
    const hash = await table.page.evaluate(() => location.hash.slice(1));
    const fields = new URLSearchParams(hash);
    const names = ['start', 'moves', 'result', 'draft'];
    this.mode = fields.get('mode');
    return Object.fromEntries(names.map((name) => [name, fields.get(name)]));
  }

  async pressIfEnabled(name) {
    const button = this.table.button(name);
    if ((await button.isVisible()) && (await button.isEnabled())) await button.click();
  }

  /** Whatever is there: a column, a spot, a dot, a piece in a removal, or nothing. */
  async clickBoard() {
    const {x, y, width, height} = await this.table.stage.boundingBox();
    const [across, down] = [0, 0].map(() => (this.random(80) - 40) / 100);
    await this.table.page.mouse.click(
      x + width / 2 + across * height,
      y + height / 2 + down * height,
    );
  }

  async step() {
    const {table} = this;
    const before = await this.work();
    const isSetup = this.mode === 'setup';
    const roll = this.random(100);
    if (roll < 14) return this.travel('Undo', before, this.past, this.future);
    if (roll < 22) return this.travel('Redo', before, this.future, this.past);
    if (roll < 40) {
      const buttons = [
        'To the start',
        'One move back',
        'One move back',
        'One move on',
        'To the end',
      ];
      await (roll < 27 ? table.reload() : this.pressIfEnabled(this.pick(buttons)));
      return expect(await this.work()).toEqual(before);
    }
    if (roll < 44) await table.paste(this.pick(FILES));
    else if (roll < 46) await this.pressIfEnabled('Delete from here');
    else if (roll < 54) await this.switchMode();
    else if (roll < 56) await this.pressIfEnabled('Make main line');
    else await this.clickBoard();
    const after = await this.work();
    if (roll >= 46 && (roll >= 54 || !isSetup)) {
      expect(after.start).toBe(before.start);
      expect(pathsIn(after.moves)).toEqual(expect.arrayContaining(pathsIn(before.moves)));
    }
    if (roll >= 56 && before.result) expect(after.result).toBe(before.result);
    if (roll >= 56 && before.draft && after.draft) {
      const cells = cellsOf(after.draft);
      expect(cellsOf(before.draft).filter((cell, i) => cell !== cells[i]).length).toBeLessThan(2);
    }
    if (isDeepStrictEqual(after, before)) return;
    this.past.push(before);
    this.future.length = 0;
  }

  /** Set up refuses to be left with a position that is against the rules. */
  async switchMode() {
    const {table} = this;
    const tab = table.tab(this.pick(['Play', 'Play', 'Set up', 'Solve', 'Analyse']));
    await tab.click();
    await expect(
      tab.and(table.page.locator('[aria-current=true]')).or(table.alert.locator('span')),
    ).toBeVisible();
    if (await table.alert.locator('span').isVisible()) await table.press('Close', table.alert);
  }

  /** A step of the history may change only the place, as when a move is played again. */
  async travel(name, before, from, to) {
    await this.pressIfEnabled(name);
    const after = await this.work();
    if (isDeepStrictEqual(after, before)) return;
    expect(after).toEqual(from.pop());
    to.push(before);
  }
}

test('no move or cell is lost in random use', async ({table, host}) => {
  test.setTimeout(600_000);
  const seed = Number(process.env.SEED ?? host.length);
  const monkey = new Monkey(table, generator(seed));
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  for (let step = 1; step <= STEPS; ++step) {
    await test.step(`seed ${seed}, step ${step}`, () => monkey.step());
  }
  expect(monkey.past.length).toBeGreaterThan(20);
  while (await table.button('Undo').isEnabled()) {
    await monkey.travel('Undo', await monkey.work(), monkey.past, monkey.future);
  }
  expect(monkey.past).toEqual([]);
});
