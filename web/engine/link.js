// The link to the server's two engines: lines go out by POST, and come back as server-sent events.
// The page holds all state, so a link can be dropped and opened again at any time.

import {words} from '../words.js';

export class LinkError extends Error {}

/**
 * @typedef {object} Exchange
 * @property {string[]} lines
 * @property {string} last how the last line of the answer starts
 * @property {(line: string) => void} onLine
 * @property {AbortSignal} [signal] stops a search, and rejects
 * @property {AbortSignal} [stop] stops a search, and lets it answer
 */

/** @param {Response} response */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  for (let chunk; reader && !(chunk = await reader.read()).done;) {
    const events = (unread + chunk.value).split('\n\n');
    unread = events.pop() ?? '';
    for (const event of events) {
      const match = /^event: (\w+)\ndata: (.*)$/s.exec(event);
      if (match) yield {name: match[1], data: match[2]};
    }
  }
}

/**
 * @param {string} path
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function post(path, body, signal) {
  const response = await fetch(path, {method: 'POST', body, signal}).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 413) throw new Error(words.tooLarge);
  throw new LinkError(response?.status === 503 ? words.tooManyPages : words.serverGone);
}

export class Link {
  /** @type {(line: string) => void} Gets each line, after "> " or "< ". */
  log = () => {};
  /** @type {{name: Promise<string>, closer: AbortController} | null} */
  #stream = null;
  /** @type {({onLine: (line: string) => void, fail: (error: unknown) => void} | null)[]} */
  #listeners = [null, null];
  /** @type {Promise<unknown>[]} */
  #queues = [Promise.resolve(), Promise.resolve()];

  constructor() {
    // The server has room for few links, so a tab that is hidden and idle gives up its own.
    setInterval(() => {
      if (document.hidden && !this.#listeners.some(Boolean)) this.#close();
    }, 2000);
    addEventListener('pagehide', () => this.#close());
  }

  /**
   * Each engine has one exchange at a time.
   * @param {number} engine
   * @param {Exchange} exchange
   */
  send(engine, exchange) {
    const done = this.#queues[engine].then(() => this.#exchange(engine, exchange));
    this.#queues[engine] = done.catch(() => {});
    return done;
  }

  /**
   * @param {number} engine
   * @param {Exchange} exchange
   */
  async #exchange(engine, {lines, last, onLine, signal, stop}) {
    signal?.throwIfAborted();
    const during = new AbortController();
    const sent = this.#post(engine, lines);
    /** @type {Promise<void>[]} */
    const stops = [];
    try {
      await new Promise((resolve, fail) => {
        const listen = (/** @type {string} */ line) => {
          if (!signal?.aborted) onLine(line);
          if (line.startsWith(last)) resolve(null);
        };
        this.#listeners[engine] = {onLine: listen, fail};
        sent.catch(fail);
        // A `stop` must neither overtake its own `go`, nor be late enough to meet the next.
        const sendStop = () =>
          stops.push(sent.then(() => this.#post(engine, ['stop'])).catch(fail));
        for (const each of last === 'bestmove' ? [signal, stop] : []) {
          if (each?.aborted) sendStop();
          each?.addEventListener('abort', sendStop, {signal: during.signal});
        }
      });
    } finally {
      during.abort();
      this.#listeners[engine] = null;
      await Promise.all(stops);
    }
    signal?.throwIfAborted();
  }

  /**
   * @param {number} engine
   * @param {string[]} lines
   */
  async #post(engine, lines) {
    this.#stream ??= this.#open();
    const name = await this.#stream.name;
    for (const line of lines) this.log(`> ${line}`);
    await post(`link/${name}/${engine}`, lines.join('\n'));
  }

  #open() {
    const closer = new AbortController();
    /** @type {Promise<string>} */
    const name = new Promise((resolve, reject) => {
      const lose = (/** @type {unknown} */ cause) => {
        if (closer.signal.aborted) return reject(closer.signal.reason);
        const error = cause instanceof LinkError ? cause : new LinkError(words.serverGone);
        reject(error);
        this.#close(error);
      };
      this.#read(closer.signal, resolve).then(lose, lose);
    });
    return {name, closer};
  }

  /**
   * @param {AbortSignal} signal
   * @param {(name: string) => void} onName
   */
  async #read(signal, onName) {
    for await (const {name, data} of eventsOf(await post('link', '', signal))) {
      if (name === 'link') {
        onName(data);
      } else {
        this.log(`< ${data}`);
        this.#listeners[Number(name)]?.onLine(data);
      }
    }
  }

  /** @param {Error} error */
  #close(error = new DOMException('', 'AbortError')) {
    this.#stream?.closer.abort();
    this.#stream = null;
    for (const listener of this.#listeners) listener?.fail(error);
  }
}
