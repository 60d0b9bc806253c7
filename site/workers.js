// Runs the page's two engines in web workers. The first answers questions on the rules, and the
// second searches.

import {html} from '../web/dom.js';
import {LinkError} from '../web/engine/link.js';
import {waitingCover} from '../web/prompt.js';
import {words} from '../web/words.js';
import {keyOf} from './first_answers.js';

/** @typedef {import('./session.js').Setup} Setup */
/** @typedef {Record<'book' | 'reader', () => Promise<Setup['assets']>>} Loaders */

const NETWORKS = ['gipf.nnue', 'gipf-cost.nnue', 'ng.nnue'];
const BOOK = 'connect4.book';
const READER = 'reader.nnue';
// GIPF, a level below the strongest, and an Elo.
const NEEDS_NO_BOOK =
  /^position fen .* (basic|standard|tournament)\b|Skill Level value \d$|UCI_Elo/;

/** @type {Record<string, string[]>} The build puts them in. */
const FIRST_ANSWERS = JSON.parse('FIRST_ANSWERS');

const bar = html('progress');
const bytes = {come: 0, expected: 0};

/** A phone ends a page that takes much memory, and throttles one that takes all its cores. */
function searchLimits() {
  const isPhone = matchMedia('(pointer: coarse)').matches;
  const isSmall = (Object(navigator).deviceMemory ?? Infinity) <= 2;
  const threads = Math.min(navigator.hardwareConcurrency || 1, isPhone ? 4 : 8);
  return {threads, hash: isSmall ? 32 : isPhone ? 64 : 256};
}

/**
 * The large files are packed by the build, since a host need not compress them.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(new URL(`${name}.packed`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  bytes.expected += Number(response.headers.get('Content-Length'));
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes.come += chunk.length;
      if (bytes.expected > 0) bar.value = bytes.come / bytes.expected;
      controller.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

async function loadProgram() {
  if (!('WebAssembly' in window && 'DecompressionStream' in window)) {
    throw new LinkError(words.cannotRun);
  }
  return WebAssembly.compile(await download('engine.wasm')).catch(() =>
    Promise.reject(new LinkError(words.cannotRun)),
  );
}

/** @param {string[]} names */
async function loadAssets(names) {
  const files = await Promise.all(names.map((name) => download(name)));
  return Object.fromEntries(names.map((name, i) => [name, files[i]]));
}

/**
 * Loads at the first call, and again only after a failure.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | null} */
  let loaded = null;
  return () =>
    (loaded ??= load().catch((error) => {
      loaded = null;
      throw error instanceof LinkError ? error : new LinkError(words.notLoaded, {cause: error});
    }));
}

class EngineWorker {
  #worker = new Worker(new URL('worker.js', import.meta.url), {type: 'module'});
  #ready;
  #ticket = '';
  /** @type {Partial<Loaders>} Of the files that the worker does not have yet. */
  #loaders;

  /**
   * @param {Promise<Setup>} setup
   * @param {Loaders} loaders
   * @param {(line: string) => void} onLine
   * @param {(error: LinkError) => void} onLost
   */
  constructor(setup, loaders, onLine, onLost) {
    this.#loaders = {...loaders};
    this.#ready = setup.then((message) => this.#worker.postMessage(message));
    this.#ready.catch(() => {}); // The next `send` reports it.
    this.#worker.onmessage = ({data}) => {
      if (typeof data !== 'string')
        return onLost(new LinkError(words.engineFailed, {cause: data.failure}));
      for (const line of data.split('\n').slice(0, -1)) onLine(line);
    };
    this.#worker.onerror = (event) =>
      onLost(
        new LinkError(event instanceof ErrorEvent ? words.engineFailed : words.notLoaded, {
          cause: event.message,
        }),
      );
  }

  /**
   * A worker without threads hears no message while it searches, and shares no memory. But it can
   * read a blob's address without waiting. So each search gets one as its ticket, and goes on for
   * as long as that is valid.
   * @param {string[]} lines
   */
  async send(lines) {
    const searches = lines.some((line) => line.startsWith('go '));
    if (searches && !lines.some((line) => NEEDS_NO_BOOK.test(line))) this.#await('book');
    if (lines.some((line) => line.startsWith('query scan'))) this.#await('reader');
    const cover = waitingCover(words.loading, bar);
    await this.#ready.finally(cover.remove);
    URL.revokeObjectURL(this.#ticket);
    this.#ticket = searches ? URL.createObjectURL(new Blob(['go'])) : '';
    this.#worker.postMessage({lines, ticket: this.#ticket});
  }

  /**
   * All later lines wait too, so that they keep their order.
   * @param {keyof Loaders} name
   */
  #await(name) {
    const load = this.#loaders[name];
    delete this.#loaders[name];
    if (!load) return;
    this.#ready = this.#ready.then(load).then((assets) => this.#worker.postMessage({assets}));
  }

  close() {
    URL.revokeObjectURL(this.#ticket);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }
}

/**
 * @param {() => void} onLoaded called when the engines' files have first come
 * @returns {import('../web/engine/link.js').Host}
 */
export function workers(onLoaded) {
  const program = once(loadProgram);
  // Each is needed before the next, and gets all the bandwidth.
  const assets = once(() => program().then(() => loadAssets(NETWORKS)));
  const book = once(async () => {
    await assets();
    const files = await loadAssets([BOOK]);
    onLoaded();
    return files;
  });
  const reader = once(() => loadAssets([READER]));
  book().catch(() => {}); // The first search that needs a file reports it.
  /** @type {(() => Promise<Setup>)[]} */
  const setups = [
    async () => ({program: await program(), assets: {}, threads: 0, hash: 1}),
    async () => ({program: await program(), assets: await assets(), ...searchLimits()}),
  ];
  return {
    isServer: false,
    connect({onLine, onLost}) {
      const start = (/** @type {number} */ engine) =>
        new EngineWorker(setups[engine](), {book, reader}, (line) => onLine(engine, line), onLost);
      const engines = [start(0)];
      return {
        async send(engine, lines) {
          const known = FIRST_ANSWERS[keyOf(lines)];
          if (!known) return (engines[engine] ??= start(engine)).send(lines);
          queueMicrotask(() => known.forEach((line) => onLine(engine, line)));
        },
        close: () => engines.forEach((each) => each.close()),
      };
    },
  };
}
