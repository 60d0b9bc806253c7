// The two ways in which the page reaches a browser: `vierer serve`, and a plain static server.

import {execFileSync, execSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';
import {createInterface} from 'node:readline';

const VIERER = process.env.VIERER ?? new URL('../../build/vierer', import.meta.url).pathname;
export const SITE = new URL('../../build/site', import.meta.url).pathname;

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM || execSync('command -v chromium').toString().trim(),
  args: ['--disable-gpu', '--disable-quic'],
};

/**
 * @param {string[]} args
 * @param {string | Buffer} input
 */
export function vierer(args, input = '') {
  return execFileSync(VIERER, args, {input}).toString();
}

/** @param {string[]} flags */
export async function serve(...flags) {
  const hash = flags.includes('--hash') ? [] : ['--hash', '32'];
  const child = spawn(VIERER, ['serve', ...hash, ...flags]);
  const [url] = await once(createInterface(child.stdout), 'line');
  const stop = async () => child.kill() && (await once(child, 'exit'));
  return {url, stop};
}

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves a folder under a sub-path, with no compression and no header but the type.
 * @param {{folder?: string, headers?: Record<string, string>, bytesPerSecond?: number,
 *     latency?: number}} settings the last two imitate a slow link that all requests share
 */
export async function serveSite({
  folder = SITE,
  headers,
  bytesPerSecond = Infinity,
  latency = 0,
} = {}) {
  const root = '/games/vierer/';
  const until = (/** @type {number} */ time) =>
    new Promise((resolve) => setTimeout(resolve, time - performance.now()));
  let linkIsFree = 0;
  const server = createServer(async (request, response) => {
    const {pathname} = new URL(request.url ?? '', 'http://host');
    const name = pathname.slice(root.length) || 'index.html';
    const bytes =
      pathname.startsWith(root) && (await readFile(join(folder, name)).catch(() => null));
    await until(performance.now() + latency);
    if (!bytes) return void response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, {'Content-Type': type, 'Content-Length': bytes.length, ...headers});
    const size = Math.min(Math.ceil(bytesPerSecond / 50), bytes.length);
    for (let sent = 0; sent < bytes.length && !response.destroyed; sent += size) {
      const part = bytes.subarray(sent, sent + size);
      linkIsFree =
        Math.max(linkIsFree, performance.now() - 5) + (1000 * part.length) / bytesPerSecond;
      await until(linkIsFree);
      response.write(part);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  const stop = async () => {
    server.close();
    server.closeAllConnections();
  };
  return {url: `http://127.0.0.1:${port}${root}`, stop};
}

/** In the site's page: starts an engine of its own, without threads. */
async function startSiteEngine() {
  const folder = /** @type {HTMLScriptElement} */ (document.querySelector('script')).src;
  const unpack = async (/** @type {string} */ name) => {
    const {body} = await fetch(new URL(`${name}.packed`, folder));
    return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  };
  /** @type {Record<string, ArrayBuffer>} */
  const assets = {};
  for (const name of ['gipf.nnue', 'gipf-cost.nnue', 'ng.nnue', 'connect4.book']) {
    assets[name] = await unpack(name);
  }
  const program = await WebAssembly.compile(await unpack('engine.wasm'));
  const worker = new Worker(new URL('worker.js', folder), {type: 'module'});
  worker.postMessage({program, assets, threads: 0, hash: 256});
  const ticket = URL.createObjectURL(new Blob(['go']));
  return (/** @type {string[]} */ lines) =>
    new Promise((resolve, reject) => {
      let text = '';
      worker.onmessage = ({data}) => {
        if (data.failure) reject(new Error(data.failure));
        if ((text += data).includes('bestmove')) resolve(text);
      };
      worker.postMessage({lines, ticket});
    });
}

/**
 * @typedef {{result: string, moves: number, keys: {position: string}[], seconds: number}} Solution
 * @typedef {(position: string) => Promise<Solution>} Solver looks for a win within 6
 */

/** @type {(position: string) => string[]} */
const questionOn = (position) => [`position fen ${position}`, 'go mate 6'];
const SOLUTION = /info string solve (.*)/;

/**
 * @param {import('@playwright/test').Page} page that shows the site
 * @returns {Promise<Solver>}
 */
export async function siteSolver(page) {
  const engine = await page.evaluateHandle(startSiteEngine);
  return async (position) => {
    const text = await engine.evaluate((ask, lines) => ask(lines), questionOn(position));
    return JSON.parse(SOLUTION.exec(text)?.[1] ?? text);
  };
}

/** @returns {{solve: Solver, stop: () => void}} */
export function nativeSolver() {
  const child = spawn(VIERER);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** @type {Solver} */
  const solve = async (position) => {
    child.stdin.write(`${questionOn(position).join('\n')}\n`);
    for (let line; !(line = await lines.next()).done;) {
      if (SOLUTION.test(line.value)) return JSON.parse(line.value.replace(SOLUTION, '$1'));
    }
    throw new Error('vierer has ended');
  };
  return {solve, stop: () => child.stdin.end()};
}

/** The fields of each line of the GIPF cases. */
export async function gipfCases() {
  const text = await readFile(new URL('../cases/gipf-problems.tsv', import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('	'));
}
