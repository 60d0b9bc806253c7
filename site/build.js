// Joins the page and the engine into static files.
// Usage: node build.js ENGINE_FOLDER SITE_FOLDER

import {build} from 'esbuild';
import {createHash} from 'node:crypto';
import {mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {gzipSync} from 'node:zlib';
import {recordFirstAnswers} from './first_answers.js';
import {startSession} from './session.js';

/** @typedef {Record<string, Uint8Array | string>} Files by their paths */

const root = fileURLToPath(new URL('..', import.meta.url));
const [engineFolder, siteFolder] = process.argv.slice(2).map((path) => resolve(path));

/** @param {string} path in the project, or absolute */
const read = (path) => readFileSync(resolve(root, path));

/** @param {string} folder of the project */
const filesIn = (folder) => readdirSync(join(root, folder)).sort();

/**
 * One file in place of many saves a phone many round trips.
 * @param {import('esbuild').BuildOptions} input
 */
async function bundle(input) {
  const {outputFiles} = await build({
    ...input,
    absWorkingDir: root,
    alias: {'#engine': join(engineFolder, 'engine.mjs')},
    bundle: true,
    format: 'esm',
    minify: true,
    target: ['safari16.4', 'chrome110', 'firefox121'],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Puts a value where a bundle parses its name.
 * @param {string} script
 * @param {string} name
 * @param {unknown} value
 */
function withValue(script, name, value) {
  if (!script.includes(`"${name}"`)) throw new Error(`the bundle has no ${name}`);
  return script.replace(`"${name}"`, () => JSON.stringify(JSON.stringify(value)));
}

async function firstAnswers() {
  Object.assign(globalThis, {self: globalThis}); // The engine is built for a worker.
  const {default: createEngine} = await import(
    pathToFileURL(join(engineFolder, 'engine.mjs')).href
  );
  const program = await WebAssembly.compile(read(join(engineFolder, 'engine.wasm')));
  let output = '';
  const {hear} = await startSession(
    createEngine,
    {program, assets: {}, threads: 0, hash: 1},
    {
      onLines: (text) => (output += text),
      onFailure: console.error,
      asksToStop: () => true,
    },
  );
  return recordFirstAnswers((lines) => {
    output = '';
    lines.forEach(hear);
    return output.split('\n').slice(0, -1);
  });
}

/** As `vierer serve` gives them. */
function positions() {
  const paths = readdirSync(join(root, 'positions'), {recursive: true, encoding: 'utf8'});
  const texts = paths.filter((path) => path.endsWith('.txt')).sort();
  return JSON.stringify(
    Object.fromEntries(texts.map((path) => [path, `${read(`positions/${path}`)}`])),
  );
}

/**
 * @param {string} page the text of web/index.html
 * @returns {Promise<Files>}
 */
async function versionedFiles(page) {
  const imports = [...page.matchAll(/"stylesheet" href="(.*?)"/g)].map(
    ([, path]) => `@import './${path}';`,
  );
  const styles = {
    contents: imports.join(''),
    loader: /** @type {const} */ ('css'),
    resolveDir: join(root, 'web'),
  };
  const large = [
    join(engineFolder, 'engine.wasm'),
    'assets/gipf.nnue',
    'assets/gipf-cost.nnue',
    'assets/ng.nnue',
    'assets/connect4.book',
    'assets/reader.nnue',
  ];
  return {
    'main.js': withValue(
      await bundle({entryPoints: ['site/main.js']}),
      'FIRST_ANSWERS',
      await firstAnswers(),
    ),
    'worker.js': await bundle({entryPoints: ['site/worker.js']}),
    'page.css': await bundle({stdin: styles}),
    'icons.svg': read('web/icons.svg'),
    'positions.json': positions(),
    // Not ".gz", which some hosts declare as an encoding, and others do not.
    ...Object.fromEntries(
      large.map((path) => [`${basename(path)}.packed`, gzipSync(read(path), {level: 9})]),
    ),
  };
}

/**
 * @param {string} page the text of web/index.html
 * @param {string} version
 */
function indexPage(page, version) {
  const head = [
    `<link rel="preload" href="${version}/engine.wasm.packed" as="fetch" crossorigin fetchpriority="low" />`,
    `<link rel="stylesheet" href="${version}/page.css" />`,
    '<link rel="manifest" href="manifest.webmanifest" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    `<script type="module" src="${version}/main.js"></script>`,
  ];
  return page.replace(/<link rel="stylesheet".*<\/script>/s, head.join('\n    '));
}

const page = `${read('web/index.html')}`;
const serviceWorker = await bundle({entryPoints: ['site/service_worker.js']});
const versioned = await versionedFiles(page);
/** @type {Files} */
const files = {
  ...Object.fromEntries(filesIn('site/public').map((name) => [name, read(`site/public/${name}`)])),
  'logo.svg': read('web/logo.svg'),
};
const digest = createHash('sha256').update(indexPage(page, '')).update(serviceWorker);
for (const content of Object.values({...versioned, ...files})) digest.update(content);
const version = digest.digest('hex').slice(0, 12);
for (const [name, content] of Object.entries(versioned)) files[`${version}/${name}`] = content;
files['index.html'] = indexPage(page, version);
files['service_worker.js'] = withValue(serviceWorker, 'BUILD', {
  version,
  // The service worker keeps the picture reader only once it has been used.
  files: Object.keys(files).filter((path) => !path.includes('reader.nnue')),
});
files['licences.txt'] = read(join(engineFolder, 'licences.txt'));

rmSync(siteFolder, {recursive: true, force: true});
let packed = 0;
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(siteFolder, path)), {recursive: true});
  writeFileSync(join(siteFolder, path), content);
  packed += gzipSync(content).length;
}
console.log(`site: ${siteFolder} has version ${version}, ${(packed / 1e6).toFixed(2)} MB packed`);
