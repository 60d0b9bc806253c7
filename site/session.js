// Starts the engine's WebAssembly, with one session of the protocol.

/**
 * @typedef {object} Setup
 * @property {WebAssembly.Module} program
 * @property {Record<string, ArrayBuffer>} assets
 * @property {number} threads the most, where memory can be shared; 0 for none
 * @property {number} hash in megabytes
 */

/**
 * @typedef {object} Client
 * @property {(text: string) => void} onLines each ends with a line feed
 * @property {(error: unknown) => void} onFailure
 * @property {() => boolean} asksToStop called often by a search that has no threads
 */

const PAGES_A_MEGABYTE = 16;
const FIRST_MEGABYTES = 16; // As in CMakeLists.txt.
const MEGABYTES_BESIDE_TABLES = 256;

/**
 * Returns the function that gives the engine a line, and the one that gives it more files.
 * @param {typeof import('#engine').default} createEngine
 * @param {Setup} setup
 * @param {Client} client
 */
export async function startSession(createEngine, {program, assets, threads, hash}, client) {
  // A phone may refuse a shared memory with a large maximum, even if that is never used.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE,
    maximum: (hash + MEGABYTES_BESIDE_TABLES) * PAGES_A_MEGABYTE,
    shared: true,
  });
  const engine = await createEngine({
    wasmMemory,
    mainScriptUrlOrBlob: import.meta.url,
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(program, imports).then(
        (instance) => done(instance, program),
        client.onFailure,
      );
    },
    onAbort: client.onFailure,
    asksToStop: client.asksToStop,
    onOutput() {
      const text = engine.UTF8ToString(engine._TakeOutput(session));
      if (text) client.onLines(text);
    },
  });
  const addFiles = (/** @type {Setup['assets']} */ files) => {
    for (const [name, bytes] of Object.entries(files))
      engine.FS.writeFile(name, new Uint8Array(bytes));
  };
  addFiles(assets);
  // WebKitGTK can be isolated, and still lack the second.
  const sharesMemory = globalThis.crossOriginIsolated && 'SharedArrayBuffer' in globalThis;
  const session = engine._OpenSession(sharesMemory ? threads : 0, hash);
  const hear = (/** @type {string} */ line) => {
    const text = engine.stringToNewUTF8(line);
    engine._Hear(session, text);
    engine._free(text);
  };
  return {hear, addFiles};
}
