// The build records what the engine says about the start of each game. So the board is there, and
// takes a move, while the engine is still loading.

import {Rules} from '../web/engine/rules.js';
import {words} from '../web/words.js';

/**
 * None of these answers depends on the language.
 * @param {string[]} lines
 */
export function keyOf(lines) {
  return lines.filter((line) => !line.startsWith('setoption name Language')).join('\n');
}

/** @param {(lines: string[]) => string[]} ask */
export async function recordFirstAnswers(ask) {
  /** @type {Record<string, string[]>} */
  const answers = {};
  const rules = new Rules({
    send: async (_, {lines, onLine}) => (answers[keyOf(lines)] = ask(lines)).forEach(onLine),
  });
  for (const game of Object.keys(words.games)) {
    const start = await rules.startOf(game);
    await rules.check(start, []);
    await rules.boards([start]);
    await rules.view({start, path: []});
  }
  return answers;
}
