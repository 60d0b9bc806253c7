// The npm library node-uci plays whole games against the program named by VIERER.

import assert from 'node:assert/strict';
import {once} from 'node:events';
import {env} from 'node:process';
import {test} from 'node:test';

// @ts-expect-error: the library has no types; those in use follow.
import uci from 'node-uci';

/**
 * @typedef {{score?: {unit: string, value: number}, pv?: string, string?: string}} Info
 * @typedef {{bestmove: string, info: Info[]}} Answer
 * @typedef {object} Engine
 * @property {{name: string}} id
 * @property {Map<string, {options?: string[]}>} options
 * @property {() => Promise<unknown>} init
 * @property {() => Promise<unknown>} quit
 * @property {() => Promise<unknown>} ucinewgame
 * @property {(name: string, value: string) => Promise<unknown>} setoption
 * @property {(fen: string, moves: string[]) => Promise<unknown>} position
 * @property {(limits: Record<string, number>) => Promise<Answer>} go
 * @property {() => import('node:events').EventEmitter} goInfinite
 * @property {() => Promise<Answer>} stop
 * @property {(line: string) => void} write
 * @property {(isLast: (line?: string) => boolean) => Promise<string[]>} getBufferUntil
 */

const VARIANTS = ['gipf', 'gipf-basic', 'gipf-tournament', 'connect4', '4gewinnt-ng'];

/**
 * @param {string} name
 * @param {(engine: Engine) => Promise<void>} use
 */
function testEngine(name, use) {
  test(name, async () => {
    /** @type {Engine} */
    const engine = new uci.Engine(env.VIERER);
    await engine.init();
    try {
      await use(engine);
    } finally {
      await engine.quit();
    }
  });
}

/**
 * @param {Engine} engine
 * @param {string} question
 * @returns {Promise<string>}
 */
async function query(engine, question) {
  engine.write(`query ${question}`);
  const lines = await engine.getBufferUntil((line) => line?.startsWith('response ') ?? false);
  return lines[lines.length - 1].slice('response '.length);
}

testEngine('reads the name and the options', async (engine) => {
  assert.match(engine.id.name, /^Vierer /);
  assert.deepEqual(engine.options.get('UCI_Variant')?.options, VARIANTS);
  assert.ok(engine.options.has('Clear Hash'));
});

for (const variant of VARIANTS) {
  testEngine(`plays ${variant} to its end`, async (engine) => {
    await engine.setoption('UCI_Variant', variant);
    await engine.setoption('Hash', '8');
    await engine.ucinewgame();
    /** @type {string[]} */
    const moves = [];
    await engine.position('startpos', moves);
    while ((await query(engine, 'gameover')) === 'false') {
      // Unequal sides, so that the game is short.
      const {bestmove, info} = await engine.go({nodes: moves.length % 2 === 0 ? 2000 : 100});
      assert.ok((await query(engine, 'moves')).split(' ').includes(bestmove), bestmove);
      assert.equal(info.at(-1)?.pv?.split(' ')[0], bestmove);
      assert.match(info.at(-1)?.score?.unit ?? '', /^(cp|mate)$/);
      const after = JSON.parse(await query(engine, `move ${bestmove}`)).position;
      moves.push(bestmove);
      await engine.position('startpos', moves);
      assert.equal(await query(engine, 'position'), after);
    }
    assert.ok(moves.length >= 2);
    assert.match(await query(engine, 'result'), /^(p1win|p2win|draw)$/);
    assert.equal((await engine.go({depth: 1})).bestmove, '(none)');
  });
}

testEngine('stops an infinite search', async (engine) => {
  await once(engine.goInfinite(), 'data');
  const {bestmove} = await engine.stop();
  assert.ok((await query(engine, 'moves')).split(' ').includes(bestmove), bestmove);
});

testEngine("gets the solver's answer", async (engine) => {
  await engine.position('W3/5/6/wwwB3/6/5/4 w 3 3 standard', []);
  const {bestmove, info} = await engine.go({mate: 1});
  assert.equal(bestmove, 'e1e6xGe6');
  assert.deepEqual(info[0].score, {unit: 'mate', value: 1});
  assert.match(info.at(-1)?.string ?? '', /^solve \{.*"result":"win"/);
});
