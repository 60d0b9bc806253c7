// A game and a solve in Firefox and in WebKitGTK, which Playwright cannot drive as Debian builds
// them. So this speaks WebDriver.

import {expect, test} from '@playwright/test';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:net';
import {serve, serveSite} from './hosts.js';
import {CONNECT_FOUR, GIPF, bundled} from './table.js';

const BROWSERS = {
  Firefox: {
    command: (port) => ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: {'moz:firefoxOptions': {args: ['-headless']}},
  },
  WebKitGTK: {
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const {port} = server.address();
  await once(server.close(), 'close');
  return `${port}`;
}

class Browser {
  async start({command, capabilities}) {
    const port = await freePort();
    const [program, ...args] = command(port);
    this.driver = spawn(program, args, {
      stdio: 'ignore',
      detached: true,
      env: {...process.env, LANG: 'C.UTF-8'},
    });
    this.url = `http://127.0.0.1:${port}`;
    await expect
      .poll(() =>
        fetch(`${this.url}/status`).then(
          ({ok}) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const {sessionId} = await this.send('/session', {capabilities: {alwaysMatch: capabilities}});
    this.url += `/session/${sessionId}`;
    await this.send('/window/rect', {width: 1200, height: 900});
  }

  async stop() {
    await fetch(this.url, {method: 'DELETE'}).catch(() => {});
    process.kill(-this.driver.pid);
  }

  async send(path, body) {
    const response = await fetch(
      this.url + path,
      body && {
        method: 'POST',
        headers: {'Content-Type': 'application/json'},
        body: JSON.stringify(body),
      },
    );
    const {value} = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  evaluate(script, ...args) {
    return this.send('/execute/sync', {script: `return (${script})(...arguments)`, args});
  }

  text(selector) {
    const read = (each) =>
      [...document.querySelectorAll(each)].map((it) => it.textContent).join(' ');
    return this.evaluate(read, selector);
  }

  expectText(selector, pattern) {
    return expect
      .poll(async () => (await this.text('#alert')) || this.text(selector))
      .toMatch(pattern);
  }

  /** At a share of the element's width. */
  async click(selector, across = 0.5) {
    const find = (each) => document.querySelector(each)?.getBoundingClientRect().toJSON();
    await expect.poll(() => this.evaluate(find, selector)).toBeTruthy();
    const {x, y, width, height} = await this.evaluate(find, selector);
    const actions = [
      {type: 'pointerMove', x: Math.round(x + across * width), y: Math.round(y + height / 2)},
      {type: 'pointerDown', button: 0},
      {type: 'pointerUp', button: 0},
    ];
    await this.send('/actions', {actions: [{type: 'pointer', id: 'mouse', actions}]});
  }

  async open(url, fields) {
    await this.send('/url', {url: `${url}#${new URLSearchParams(fields)}`});
    await this.expectText('#panel[aria-busy=false]', /./);
  }
}

async function playAndSolve(browser, url, picture) {
  await browser.open(url, {start: CONNECT_FOUR, seats: 'me,engine:10'});
  for (let turn = 0; (await browser.text('#status')).includes('to move'); ++turn) {
    await browser.click('#stage.listening .frame', ((turn % 7) + 0.5) / 7);
    await expect
      .poll(async () => (await browser.text('#moves .move')).split(' ').length)
      .toBe(2 * turn + 2);
    await browser.expectText('#status', /Red to move|wins!/);
  }
  await browser.expectText('#status', /^Yellow wins!/);

  const {position, keys} = bundled('075');
  await browser.open(url, {mode: 'solve', start: position, goal: 6});
  await browser.click('[data-key="Find the key"][aria-disabled=false]');
  await browser.expectText('#panel .key', keys[0].move);
  const fill = () => getComputedStyle(document.querySelector('#stage .field')).fill;
  expect(await browser.evaluate(fill)).toBe('rgb(230, 207, 159)');
  await test.info().attach(picture, {
    body: Buffer.from(await browser.send('/screenshot'), 'base64'),
    contentType: 'image/png',
  });

  await browser.open(url, {mode: 'solve', start: GIPF});
  await browser.expectText('#panel .quiet', /Vierer proves/);
  await browser.click('[data-key="Find the key"]');
  await browser.expectText('#panel', /Is there a win in/);
  await browser.click('#panel [data-key=Stop]');
  await browser.expectText('#panel .verdict', /Not solved. White has no forced win within/);
  await browser.evaluate(() => sessionStorage.clear());
}

async function readPicture(browser, url) {
  const bytes = await readFile(new URL('../../docs/pictures/puzzle.jpg', import.meta.url));
  await browser.open(url, {mode: 'setup', start: GIPF});
  await browser.expectText('#panel', /From a picture/);
  const choose = (numbers) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(numbers)], 'puzzle.jpg', {type: 'image/jpeg'}));
    const picker = document.querySelector('#panel input[type=file]');
    picker.files = data.files;
    picker.dispatchEvent(new Event('change'));
  };
  await browser.evaluate(choose, [...bytes]);
  await browser.expectText('#panel', /Show the picture/);
  const draft = () => new URLSearchParams(location.hash.slice(1)).get('draft');
  expect(await browser.evaluate(draft)).toBe(bundled('075').position);
}

for (const [name, settings] of Object.entries(BROWSERS)) {
  test(`${name} plays, solves and reads a picture: on the site, offline, and with serve`, async () => {
    const browser = new Browser();
    const [site, server] = [await serveSite(), await serve('--port', '0')];
    try {
      await browser.start(settings);
      await playAndSolve(browser, site.url, 'site');
      expect(await browser.evaluate(() => crossOriginIsolated)).toBe(false);

      await expect
        .poll(() => browser.evaluate(() => navigator.serviceWorker.controller !== null))
        .toBe(true);
      await readPicture(browser, site.url);
      await site.stop();
      await browser.send('/url', {url: 'about:blank'});
      await playAndSolve(browser, site.url, 'offline');

      await playAndSolve(browser, server.url, 'serve');
    } finally {
      await Promise.all([browser.stop(), site.stop(), server.stop()]);
    }
  });
}
