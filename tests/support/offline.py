"""Watching a site being saved for offline use."""

from playwright.sync_api import expect

from tests.support.pages import load_anew, wait_until

SHOT = "en/vehicles/damage/?calc=damage-threshold&vehicle=sports-car&damage=3&destiny=4"
SNAPSHOT = "new URL('../python/snapshot', document.querySelector('script[src*=words]').src).href"
"""Its address, as a script on one of the site's pages finds it."""

_SAVED = """async (root) => {
  const cache = await caches.open(`paravent:${new URL(root).pathname}:files`);
  return (await cache.keys()).map(({ url }) => decodeURIComponent(url.split("?")[0]).slice(root.length));
}"""
_EVICT = """async (ending) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) if (key.url.split("?")[0].endsWith(ending)) await cache.delete(key);
  }
}"""


def addresses(site):
    """Where a reader finds each file that must be saved, from the site's root."""
    paths = {file.relative_to(site).as_posix() for file in site.rglob("[!.]*") if file.is_file()}
    return {path.removesuffix("index.html") for path in paths - {"service-worker.js", "404.html"}}


def saved(page, root):
    return sorted(page.evaluate(_SAVED, root))


def evict(page, ending):
    page.evaluate(_EVICT, ending)


def evict_all(page):
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")


def wait_offline(page, state="ready"):
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def label(page):
    return page.locator(".pv-offline summary")


def panel(page):
    return page.locator(".pv-offline__panel")


def action(page, name):
    return page.locator(f"[data-offline-action={name}]")


def accept(page, *others):
    """Update, and wait for every tab to have reloaded. Until then, an old page may show the new worker's reports."""
    load_anew(action(page, "update").click, page, *others)


def reconnect(page):
    """What the browser does when the signal comes back."""
    page.evaluate("dispatchEvent(new Event('online'))")


def kill_workers(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.detach()


def limit_storage(page, spare_bytes):
    """Leave this much room. Gives the function that lifts the limit."""
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("location.origin")}
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + spare_bytes})
    return lambda: devtools.send("Storage.overrideQuotaForOrigin", origin)


def snapshot_release(page):
    """The release of the snapshot of Python that this page's site has kept, if any."""
    return page.evaluate(f"async () => (await caches.match({SNAPSHOT}))?.headers.get('Release') ?? null")


def wait_for_snapshot(page):
    wait_until(page, lambda: bool(snapshot_release(page)))


def start_of(page):
    """How this page's Python started: "restored", "direct" or "stock"."""
    return page.locator("html[data-python]").get_attribute("data-python")
