declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. The page is carried here, so it always matches the cached files. */
declare const RELEASE: { readonly id: string; readonly page: string; readonly files: string[] };

/** How long a start waits for a newer page before it takes the stored one. */
const NETWORK_PATIENCE_MS = 3000;
const { scope } = self.registration;
/** Caches belong to the whole origin, which may hold the game at several paths. */
const CACHE_PREFIX = `pewpew ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** All or nothing: a release that half arrives never replaces the one that works. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((name) => new Request(name, { cache: 'no-cache' })));
  await self.skipWaiting();
}

/** An open page of an older release may still ask for its files, so they stay until none is left. */
async function dropOldReleases(openingClientId: string): Promise<void> {
  const clients = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || clients.some(({ id }) => id !== openingClientId)) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function openPage(request: Request): Promise<Response> {
  const response = await Promise.race([
    fetch(request, { cache: 'no-cache' }).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null)),
  ]);
  if (response?.ok || response?.type === 'opaqueredirect') return response;
  return new Response(RELEASE.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

async function openFile(request: Request): Promise<Response> {
  const stored =
    (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true }));
  return stored ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (request.mode !== 'navigate') {
    event.respondWith(openFile(request));
  } else if (name === '' || name === 'index.html') {
    const page = openPage(request);
    event.respondWith(page);
    event.waitUntil(page.then(() => dropOldReleases(event.resultingClientId)));
  }
});
