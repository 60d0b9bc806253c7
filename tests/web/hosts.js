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

/** @param {string[]} args */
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
    for (let sent = 0; sent < bytes.length; sent += size) {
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

/**
 * In the site's page: runs each list of lines in an engine of its own making, without threads.
 * Returns the text of each answer.
 * @param {string[][]} questions each ends in a `go`
 */
export async function askSiteEngine(questions) {
  const folder = /** @type {HTMLScriptElement} */ (document.querySelector('script')).src;
  const unpack = async (/** @type {string} */ name) => {
    const {body} = await fetch(new URL(`${name}.packed`, folder));
    return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  };
  /** @type {Record<string, ArrayBuffer>} */
  const assets = {};
  for (const name of ['gipf.nnue', 'ng.nnue', 'connect4.book']) assets[name] = await unpack(name);
  const program = await WebAssembly.compile(await unpack('engine.wasm'));
  const worker = new Worker(new URL('worker.js', folder), {type: 'module'});
  worker.postMessage({program, assets, threads: 0, hash: 256});
  const ticket = URL.createObjectURL(new Blob(['go']));
  /** @type {string[]} */
  const answers = [];
  for (const lines of questions) {
    let text = '';
    await new Promise((resolve, reject) => {
      worker.onmessage = ({data}) => {
        if (data.failure) reject(new Error(data.failure));
        if ((text += data).includes('bestmove')) resolve(null);
      };
      worker.postMessage({lines, ticket});
    });
    answers.push(text);
  }
  worker.terminate();
  return answers;
}
