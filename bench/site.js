// How soon the site takes a move on a slow link, and how fast its engine is beside the native one.

import {chromium} from '@playwright/test';
import {readFileSync} from 'node:fs';
import {CHROMIUM, askSiteEngine, serveSite, vierer} from '../tests/web/hosts.js';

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

/**
 * The first column of a file in tests/cases.
 * @param {string} name
 */
function positionsIn(name) {
  const text = readFileSync(new URL(`../tests/cases/${name}`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t')[0]);
}

/**
 * The solver's time for each position, and its answers as one text.
 * @param {string} output
 */
function solutionsIn(output) {
  const solutions = [...output.matchAll(/info string solve (.*)/g)].map(([, json]) =>
    JSON.parse(json),
  );
  return {
    seconds: solutions.map(({seconds}) => Number(seconds)),
    answers: JSON.stringify(solutions.map(({result, moves, keys}) => [result, moves, keys])),
  };
}

/** @param {Browser} browser */
async function timeSolver(browser) {
  console.log('site: seconds on one thread: native, the site, and its share of the native speed');
  const {url, stop} = await serveSite();
  const page = await browser.newPage({serviceWorkers: 'block'});
  await page.goto(url);
  const questions = positionsIn('gipf-problems.tsv').map((position) => [
    `position fen ${position}`,
    'go mate 6',
  ]);
  // The two take turns, and each position counts with its best time.
  const best = [0, 1].map(() => questions.map(() => Infinity));
  for (let round = 0; round < ROUNDS; ++round) {
    const native = solutionsIn(vierer([], `${questions.flat().join('\n')}\n`));
    const site = solutionsIn((await page.evaluate(askSiteEngine, questions)).join(''));
    if (site.answers !== native.answers) throw new Error('the answers differ');
    [native, site].forEach(
      ({seconds}, i) => (best[i] = best[i].map((time, j) => Math.min(time, seconds[j]))),
    );
  }
  const [native, site] = best.map((times) => times.reduce((a, b) => a + b));
  const figures = [native, site, native / site].map((it) => it.toFixed(2).padStart(8));
  console.log(`  ${`${questions.length} GIPF problems`.padEnd(40)}${figures.join('')}`);
  await stop();
}

const browser = await chromium.launch(CHROMIUM);
try {
  await timeSolver(browser);
  await timeLoads(browser);
} finally {
  await browser.close();
}
