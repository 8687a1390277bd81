// The service worker. It keeps each page that has been opened, with all that the page needs.
// Every other file has a digest in its address, so only a page can be out of date.

const BUILD = {{ build | tojson }};
const SITE = new URL("./", location);
const CACHE = `memorylib ${SITE.pathname}`;
const PATIENCE_MILLISECONDS = 4000;

const pathOf = (address) =>
  decodeURIComponent(new URL(address).pathname.slice(SITE.pathname.length)) || "index.html";
const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SITE);
const isPage = (path) => Object.hasOwn(BUILD.pages, path);

async function fetched(path, cache) {
  const response = await fetch(addressOf(path), { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A browser will not open a page from a response that was redirected.
  return new Response(response.body, { headers: response.headers });
}

/** Store what a page needs, and only then the page. */
async function keep(page) {
  const copies = await caches.open(CACHE);
  const missing = async (path) =>
    (await copies.match(addressOf(path))) ??
    copies.put(addressOf(path), await fetched(path, "force-cache"));
  await Promise.all([...BUILD.shared, ...BUILD.pages[page]].map(missing));
  const response = await fetched(page, "no-cache");
  // During a change of build, the page may be another build's, and need other files.
  if (!(await response.clone().text()).includes(BUILD.name))
    throw new Error(`${page} is of another build`);
  await copies.put(addressOf(page), response);
}

async function keptPaths() {
  return (await (await caches.open(CACHE)).keys()).map((request) => pathOf(request.url));
}

// A new build takes over only once it has replaced every page that the last one kept.
addEventListener("install", (event) => {
  event.waitUntil(
    (async () => {
      for (const page of (await keptPaths()).filter(isPage)) await keep(page);
      await skipWaiting();
    })(),
  );
});

addEventListener("activate", (event) => {
  event.waitUntil(
    (async () => {
      const copies = await caches.open(CACHE);
      for (const path of await keptPaths()) {
        if (!isPage(path) && !BUILD.current.some((start) => path.startsWith(start)))
          await copies.delete(addressOf(path));
      }
      await clients.claim();
    })(),
  );
});

addEventListener("message", (event) => {
  if (isPage(event.data))
    event.waitUntil(
      keep(event.data).then(
        () => event.source.postMessage("kept"),
        () => {},
      ),
    );
});

/** Return a page that says what can be opened with no connection. */
async function whatIsKept() {
  const links = [];
  for (const page of (await keptPaths()).filter(isPage).sort()) {
    const copy = await caches.match(addressOf(page), { cacheName: CACHE });
    const [, title] = (await copy.text()).match(/<title>(.*?)(?: · Memory)?<\/title>/s);
    links.push(`<li><a href="${addressOf(page)}">${title}</a></li>`);
  }
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><title>No connection · Memory</title>
    <link rel="stylesheet" href="${addressOf(BUILD.shared.find((path) => path.endsWith("/site.css")))}">
    <main><h1>No connection</h1><div class="prose">
    <p>The site cannot be reached, and this browser has no copy of that page. <a href="">Try again</a> when you are online.</p>
    ${links.length ? `<p>You have opened these pages before, so they work without a connection:</p><ul>${links.join("")}</ul>` : ""}
    </div></main></html>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function newestPage(request, path) {
  const copy = await caches.match(addressOf(path), { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return request.mode === "navigate" ? fresh.catch(whatIsKept) : fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy));
  return Promise.race([
    fresh.then(
      (response) => (response.status < 500 ? response : copy),
      () => copy,
    ),
    slow,
  ]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE.href)) return;
  const path = pathOf(request.url);
  const page = [path, `${path}.html`].find(isPage); // some hosts drop the ending
  if (page) event.respondWith(newestPage(request, page));
  else if (/^(assets|python)\//.test(path)) {
    event.respondWith(
      caches.match(addressOf(path), { cacheName: CACHE }).then((copy) => copy ?? fetch(request)),
    );
  } else if (request.mode === "navigate") event.respondWith(fetch(request).catch(whatIsKept));
});
