"""Making Python's worker go wrong, through the host that serves its script."""

import threading

from tests.support.pages import PATIENCE_MS

WORKER = "python/worker.js"


def break_direct_start(host):
    """As if Pyodide no longer had a function that the direct start calls."""

    def fault(path):
        if path.endswith(WORKER):
            script = host.respond(path)[2]
            assert b"._Py_InitializeEx(" in script
            return 200, "text/javascript", script.replace(b"._Py_InitializeEx(", b"._Py_Gone(")
        return None

    host.fault = fault


def hang_on(host, text):
    """The worker stops at each request that holds this text. Gives the event that it has, and the one that frees it."""
    has_hung, free = threading.Event(), threading.Event()
    hang = f"""addEventListener("message", ({{data}}) => {{
        if (!data.request.includes({text!r})) return;
        const request = new XMLHttpRequest();
        request.open("GET", "hang", false);
        request.send();
    }});"""

    def fault(path):
        if path.endswith("python/hang"):
            has_hung.set()
            free.wait(PATIENCE_MS / 1000)
        return path.endswith(WORKER) and (200, "text/javascript", hang.encode() + host.respond(path)[2])

    host.fault = fault
    return has_hung, free
