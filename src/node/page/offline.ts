export const OFFLINE_NAME = "offline.js"

/** After this many milliseconds with no answer, the kept copy is shown. The answer is still kept, for the next time. */
const PATIENCE = 4000

/**
 * A script that registers itself as a service worker, which keeps a page and its script for when there is no network.
 * It always asks the network first, so no player is held on an old build. It leaves all other addresses alone, and
 * retires once the page is gone or no longer loads it.
 */
export const offlineScript = (script: string): string => `// gridrules: keeps this game for when there is no network.
if (self.document) {
  if (location.protocol !== "file:") navigator.serviceWorker?.register(document.currentScript.src).catch(console.warn)
} else {
  const home = new URL(".", location).href
  const files = [home, home + "${script}", home + "${OFFLINE_NAME}"]
  const name = "gridrules:" + home
  const refresh = async (file, request) => {
    const reply = await fetch(request, { cache: "no-cache" })
    const isGone = reply.status === 404 || reply.status === 410
    if (file === home && (isGone || (reply.ok && !(await reply.clone().text()).includes('"${OFFLINE_NAME}"')))) {
      await Promise.all([caches.delete(name), registration.unregister()])
    } else if (reply.ok) {
      // A copy that has been redirected could not answer a navigation. A full disk must not cost the player the reply.
      const copy = new Response(await reply.clone().blob())
      await caches.open(name).then((cache) => cache.put(file, copy)).catch(console.warn)
    }
    return reply
  }
  addEventListener("install", (event) => event.waitUntil(Promise.all(files.map((it) => refresh(it, it))).then(() => skipWaiting())))
  addEventListener("activate", (event) => event.waitUntil(clients.claim()))
  addEventListener("fetch", (event) => {
    const file = event.request.url.replace(/[?#].*/, "").replace(/\\/index\\.html$/, "/")
    if (event.request.method !== "GET" || !files.includes(file)) return
    const fresh = refresh(file, event.request)
    const kept = async () => (await caches.match(file, { cacheName: name })) ?? fresh
    const late = new Promise((resolve) => setTimeout(resolve, ${PATIENCE})).then(kept)
    event.waitUntil(fresh.catch(() => undefined))
    event.respondWith(Promise.race([fresh.then((reply) => (reply.status < 500 ? reply : kept()), kept), late]))
  })
}
`
