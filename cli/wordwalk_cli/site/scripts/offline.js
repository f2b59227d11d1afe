// The service worker. It keeps one version of the site whole, and leaves the user's files alone.
/* global SITE */

const HOME = new URL("./", location.href);
const FAMILY = `wordwalk ${HOME.pathname} `;
const OWN = FAMILY + SITE.version;

const others = async () => (await caches.keys()).filter((n) => n.startsWith(FAMILY) && n !== OWN);

async function install() {
  const earlier = await Promise.all(
    (await others()).map(async (n) => (await caches.open(n)).keys()),
  );
  const used = SITE.later.filter((name) => earlier.flat().some(({ url }) => url.endsWith(name)));
  const kept = await caches.open(OWN);
  await kept.addAll([...SITE.atOnce, ...used].map((name) => `${SITE.version}/${name}`));
  // Only these two keep their names, so only they could come from an older version.
  const index = await fetch(HOME, { cache: "reload" });
  if (!(await index.clone().text()).includes(SITE.version)) throw new Error("half published");
  await kept.put(HOME, index);
  await kept.add(new Request("manifest.webmanifest", { cache: "reload" }));
  await self.skipWaiting();
}

async function activate() {
  await Promise.all((await others()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const isIndex = [HOME.pathname, `${HOME.pathname}index.html`].includes(
    new URL(request.url).pathname,
  );
  const kept = await caches.match(isIndex ? HOME : request, { cacheName: OWN, ignoreVary: true });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
