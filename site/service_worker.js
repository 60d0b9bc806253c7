// Keeps the site for use offline, one whole version at a time.
//
// A version's files are in a folder named after their digest, so a page never mixes two. A new
// version takes over only when all of it has come. The one before stays, for the pages still open.

/** @type {{version: string, files: string[]}} The build puts it in. */
const {version, files} = JSON.parse('BUILD');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may have the same origin.
const {scope} = worker.registration;
const PREFIX = `vierer ${scope} `;

async function install() {
  const answers = await Promise.all(
    files.map(async (name) => {
      const response = await fetch(name, {cache: name.startsWith(version) ? 'default' : 'reload'});
      if (!response.ok) throw new Error(`${name}: status ${response.status}`);
      return new Response(await response.blob(), {
        headers: {'Content-Type': response.headers.get('Content-Type') ?? ''},
      });
    }),
  );
  // A host that is being updated may still give the old page. The browser tries again later.
  const page = await answers[files.indexOf('index.html')].clone().text();
  if (!page.includes(version)) throw new Error('index.html is of another version');
  await caches.delete(PREFIX + version); // So that the newest cache is the last.
  const cache = await caches.open(PREFIX + version);
  await Promise.all(files.map((name, i) => cache.put(name, answers[i])));
  await worker.skipWaiting();
}

async function activate() {
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(own.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Keeps a file of this version that `install` has left out.
 * @param {string} url
 */
async function fetchAndKeep(url) {
  const response = await fetch(url);
  if (response.ok && url.startsWith(`${scope}${version}/`)) {
    const copy = response.clone();
    caches
      .open(PREFIX + version)
      .then((cache) => cache.put(url, copy))
      .catch(() => {}); // If there is room.
  }
  return response;
}

/**
 * The two headers let the page share memory, and so use threads. Few static hosts send them.
 * @param {Request} request
 */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const url = address === scope ? `${scope}index.html` : address;
  const kept =
    (await caches.match(url, {cacheName: PREFIX + version})) ?? (await caches.match(url));
  const {body, status, headers: given} = kept ?? (await fetchAndKeep(url));
  const headers = new Headers(given);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(body, {status, headers});
}

/**
 * Other pages may lie beneath the site's folder, and are left alone.
 * @param {string} url
 */
function isOwn(url) {
  const [path] = url.slice(scope.length).split(/[?#]/);
  return url.startsWith(scope) && (['', ...files].includes(path) || /^[\da-f]{12}\//.test(path));
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && isOwn(event.request.url))
    event.respondWith(answer(event.request));
});
