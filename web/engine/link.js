// The link to two engines, wherever they run. The page holds all state, so a link can be dropped
// and opened again at any time.

export class LinkError extends Error {}

/**
 * Where the engines run: in `vierer serve`, or in workers of the page.
 * @typedef {object} Host
 * @property {(events: HostEvents) => Connection} connect
 * @property {boolean} isServer
 */

/**
 * @typedef {object} HostEvents
 * @property {(engine: number, line: string) => void} onLine
 * @property {(error: LinkError) => void} onLost
 */

/**
 * @typedef {object} Connection
 * @property {(engine: number, lines: string[]) => Promise<void>} send
 * @property {() => void} close no event follows it
 */

/**
 * @typedef {object} Exchange
 * @property {string[]} lines
 * @property {string} last how the last line of the answer starts
 * @property {(line: string) => void} onLine
 * @property {AbortSignal} [signal] stops a search, and rejects
 * @property {AbortSignal} [stop] stops a search, and lets it answer
 */

export class Link {
  /** @type {(line: string) => void} Gets each line, after "> " or "< ", and the cause of a failure. */
  log = () => {};
  /** @type {() => void} The next engines may have other limits. */
  onClose = () => {};
  #host;
  /** @type {Connection | null} */
  #connection = null;
  /** @type {({onLine: (line: string) => void, fail: (error: unknown) => void} | null)[]} */
  #listeners = [null, null];
  /** @type {Promise<unknown>[]} */
  #queues = [Promise.resolve(), Promise.resolve()];

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    // A server has room for few links, and a phone for few tables. So a tab that is hidden and idle
    // gives up its own.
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
    const connection = (this.#connection ??= this.#host.connect({
      onLine: (from, line) => {
        this.log(`< ${line}`);
        this.#listeners[from]?.onLine(line);
      },
      onLost: (error) => this.#close(error),
    }));
    for (const line of lines) this.log(`> ${line}`);
    try {
      await connection.send(engine, lines);
    } catch (error) {
      if (error instanceof LinkError && connection === this.#connection) this.#close(error);
      throw error;
    }
  }

  /** @param {Error} error */
  #close(error = new DOMException('', 'AbortError')) {
    if (error.cause) this.log(`! ${error.cause}`);
    this.#connection?.close();
    this.#connection = null;
    this.onClose();
    for (const listener of this.#listeners) listener?.fail(error);
  }
}
