// The engines of `vierer serve`: lines go out by POST, and come back as server-sent events.

import {words} from '../words.js';
import {LinkError} from './link.js';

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
  const causes = {403: words.serverMoved, 503: words.tooManyPages};
  throw new LinkError(causes[/** @type {403 | 503} */ (response?.status)] ?? words.serverGone);
}

/** @type {import('./link.js').Host} */
export const server = {
  isServer: true,
  connect({onLine, onLost}) {
    const closer = new AbortController();
    /** @type {Promise<string>} */
    const linkName = new Promise((resolve, reject) => {
      const read = async () => {
        for await (const {name, data} of eventsOf(await post('link', '', closer.signal))) {
          if (name === 'link') resolve(data);
          else onLine(Number(name), data);
        }
      };
      const lose = (/** @type {unknown} */ cause) => {
        if (closer.signal.aborted) return reject(closer.signal.reason);
        const error = cause instanceof LinkError ? cause : new LinkError(words.serverGone);
        reject(error);
        onLost(error);
      };
      read().then(lose, lose);
    });
    return {
      async send(engine, lines) {
        await post(`link/${await linkName}/${engine}`, lines.join('\n'));
      },
      close: () => closer.abort(),
    };
  },
};
