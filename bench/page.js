// How smoothly the page draws while it is used, beside a small board with the engine at rest.

import {chromium} from '@playwright/test';
import {CHROMIUM, serve} from '../tests/web/hosts.js';

/** @typedef {import('@playwright/test').Page} Page */

const GIPF = 'B2W/5/6/W5B/6/5/B2W w 12 12 standard';
const MIDDLE = {x: 440, y: 420};

/**
 * The lower half is full of stones, with no line among them.
 * @param {number} side
 */
function halfFull(side) {
  const cells = Array.from({length: side}, (_, i) => i);
  const stones = (/** @type {number} */ row) =>
    cells.map((column) => 'abc'[(Math.floor(column / 2) + row) % 3]).join('');
  return `${cells.map((row) => (row < side / 2 ? side : stones(row))).join('/')} a 3`;
}

/** @param {Page} page */
async function point(page) {
  for (let i = 0; i < 120; ++i) {
    await page.mouse.move(MIDDLE.x + 200 * Math.cos(i / 9), MIDDLE.y + 200 * Math.sin(i / 9));
  }
}

/** @param {Page} page */
async function stroke(page) {
  await page.mouse.move(MIDDLE.x + 200, MIDDLE.y);
  await page.mouse.down();
  await point(page);
  await page.mouse.up();
}

/** @param {Page} page */
async function zoomAndPan(page) {
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  for (let i = 0; i < 20; ++i) await page.mouse.wheel(0, -30);
  await stroke(page);
}

/** @param {Page} page */
async function drop(page) {
  for (let i = 0; i < 4; ++i) {
    await page.mouse.click(MIDDLE.x + 30 * i, MIDDLE.y);
    await page.locator('#moves .move').nth(i).waitFor();
    await page.locator('#stage.listening').waitFor();
  }
}

/** @type {[string, string, string, (page: Page) => Promise<void>][]} */
const SCENES = [
  ['GIPF, pointing, the engine at rest', 'play', GIPF, point],
  ['GIPF, pointing, under analysis', 'analyse', GIPF, point],
  ['100x100, pointing, under analysis', 'analyse', halfFull(100), point],
  ['100x100, dropping, under analysis', 'analyse', halfFull(100), drop],
  ['100x100, zoom and pan, under analysis', 'analyse', halfFull(100), zoomAndPan],
  ['100x100, painting', 'setup', halfFull(100), stroke],
  ['256x256, zoom and pan, under analysis', 'analyse', halfFull(256), zoomAndPan],
];

/** In the page: the milliseconds from each frame to the next. */
function recordFrames() {
  /** @type {number[]} */
  const gaps = [];
  let last = performance.now();
  const frame = () => {
    gaps.push(-last + (last = performance.now()));
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  return gaps;
}

const {url, stop} = await serve('--port', '0', '--hash', '256');
const browser = await chromium.launch(CHROMIUM);
try {
  console.log('page: milliseconds between frames: mean, longest, and the mean over the first');
  let atRest = 0;
  for (const [name, mode, start, use] of SCENES) {
    const page = await browser.newPage({viewport: {width: 1280, height: 800}});
    await page.goto(`${url}#${new URLSearchParams({mode, start})}`);
    await page.locator('#stage.listening').waitFor();
    await page.waitForTimeout(1000);
    const recording = await page.evaluateHandle(recordFrames);
    await use(page);
    const gaps = await recording.jsonValue();
    const mean = gaps.reduce((a, b) => a + b) / gaps.length;
    atRest ||= mean;
    const figures = [mean, Math.max(...gaps), mean / atRest].map((it) => it.toFixed(1).padStart(8));
    console.log(`  ${name.padEnd(40)}${figures.join('')}`);
    await page.close();
  }
} finally {
  await browser.close();
  await stop();
}
