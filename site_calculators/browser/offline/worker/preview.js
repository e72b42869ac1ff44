/** What a preview serves in the worker's place. Nothing registers it: it replaces the worker of a built site. */

import { unregister, worker } from "./scope.js";

// The built site's open tabs reload when their worker changes.
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(unregister()));
