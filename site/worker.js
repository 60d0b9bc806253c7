// One engine in a web worker. It gets its Setup first, and then lines of the protocol or more
// assets. It sends its lines as text, and a failure as an object.

import createEngine from '#engine';
import {startSession} from './session.js';

// In milliseconds between two looks at the ticket.
const SHORTEST_PAUSE = 40;
const LONGEST_PAUSE = 400;

let ticket = '';
let pause = SHORTEST_PAUSE;
let nextLook = 0;

/** See `send` in workers.js. The search calls this thousands of times a second. */
function asksToStop() {
  const now = performance.now();
  if (now < nextLook) return false;
  try {
    const request = new XMLHttpRequest();
    request.open('GET', ticket, false);
    request.send();
    // A look takes about 2 ms. Looks get a hundredth of the time.
    pause = Math.min(Math.max(100 * (performance.now() - now), SHORTEST_PAUSE), LONGEST_PAUSE);
    nextLook = performance.now() + pause;
    return request.status !== 200;
  } catch {
    nextLook = Infinity;
    return true;
  }
}

/** @param {unknown} error */
function fail(error) {
  postMessage({failure: String(error)});
}

// Each thread of the engine loads this file too, and Emscripten takes its messages.
if (self.name !== 'em-pthread') {
  /** @type {ReturnType<typeof startSession> | undefined} */
  let started;
  onmessage = async ({data}) => {
    try {
      started ??= startSession(createEngine, data, {
        onLines: (text) => postMessage(text),
        onFailure: fail,
        asksToStop,
      });
      const {hear, addFiles} = await started;
      if (!data.program && data.assets) return addFiles(data.assets);
      ticket = data.ticket;
      nextLook = performance.now() + pause;
      for (const line of data.lines ?? []) hear(line);
    } catch (error) {
      fail(error);
    }
  };
}
