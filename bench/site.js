// How soon the site takes a move on a slow link, and how fast its engine is beside the native one.

import {chromium} from '@playwright/test';
import {CHROMIUM, gipfCases, nativeSolver, serveSite, siteSolver} from '../tests/web/hosts.js';

/** @typedef {import('@playwright/test').Browser} Browser */

const LOADS = 5;
const ROUNDS = 5;

/** @type {[name: string, megabits: number, latency: number][]} */
const LINKS = [
  ['4G', 9, 60],
  ['4G, far away', 9, 170],
  ['weak 4G', 4, 20],
  ['3G', 1.6, 150],
];

/**
 * From the request for the page to a first move in the move list, and to the engine's reply. The cache is empty.
 * @param {Browser} browser
 * @param {string} url
 */
async function secondsToMove(browser, url) {
  const page = await browser.newPage({viewport: {width: 390, height: 700}});
  await page.goto(url, {waitUntil: 'commit'});
  await page.waitForFunction(() => document.querySelector('#stage.listening'));
  const spot = () => document.querySelector('[data-place=d2]')?.getBoundingClientRect().toJSON();
  const {x, y, width, height} = await page.evaluate(spot);
  await page.mouse.click(x + width / 2, y + height / 2);
  const seconds = [];
  for (const count of [1, 2]) {
    const timeOf = (/** @type {number} */ moves) =>
      document.querySelectorAll('.move').length >= moves && performance.now();
    seconds.push(Number(await (await page.waitForFunction(timeOf, count)).jsonValue()) / 1000);
  }
  await page.close();
  return seconds;
}

/** @param {Browser} browser */
async function timeLoads(browser) {
  console.log(
    `site: seconds from a cold load to a first move, and to the reply; median of ${LOADS}`,
  );
  for (const [name, megabits, latency] of LINKS) {
    const {url, stop} = await serveSite({bytesPerSecond: (megabits * 1e6) / 8, latency});
    /** @type {number[][]} */
    const times = [];
    for (let i = 0; i < LOADS; ++i) times.push(await secondsToMove(browser, url));
    await stop();
    const median = (/** @type {number} */ i) =>
      times.map((each) => each[i]).sort((a, b) => a - b)[LOADS >> 1];
    const figures = [median(0), median(1)].map((it) => it.toFixed(2).padStart(8));
    console.log(`  ${`${name}: ${megabits} Mbit/s, ${latency} ms`.padEnd(40)}${figures.join('')}`);
  }
}

/** @param {Browser} browser */
async function timeSolver(browser) {
  console.log('site: seconds on one thread: native, the site, and its share of the native speed');
  const {url, stop} = await serveSite();
  const page = await browser.newPage({serviceWorkers: 'block'});
  await page.goto(url);
  const program = nativeSolver();
  const solvers = [program.solve, await siteSolver(page)];
  const positions = (await gipfCases()).map(([position]) => position);
  // The two take turns, and each position counts with its best time.
  const best = solvers.map(() => positions.map(() => Infinity));
  for (let round = 0; round < ROUNDS; ++round) {
    for (const [i, position] of positions.entries()) {
      const answers = new Set();
      for (const [who, solve] of solvers.entries()) {
        const {result, moves, keys, seconds} = await solve(position);
        answers.add(JSON.stringify([result, moves, keys]));
        best[who][i] = Math.min(best[who][i], seconds);
      }
      if (answers.size > 1) throw new Error(`the answers differ for ${position}`);
    }
  }
  const [native, site] = best.map((times) => times.reduce((a, b) => a + b));
  const figures = [native, site, native / site].map((it) => it.toFixed(2).padStart(8));
  console.log(`  ${`${positions.length} GIPF problems`.padEnd(40)}${figures.join('')}`);
  program.stop();
  await stop();
}

const browser = await chromium.launch(CHROMIUM);
try {
  await timeSolver(browser);
  await timeLoads(browser);
} finally {
  await browser.close();
}
