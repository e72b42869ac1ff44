"""MkDocs' development server, showing a preview: its newest build, with its mistakes on top."""

import errno
import logging
import tempfile
import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs import livereload

from macros.errors import BuildError
from macros.mkdocs_bridge.reporting import reporting
from macros.mkdocs_bridge.settings import language_config
from macros.offline.not_found import NOT_FOUND
from macros.preview import Preview
from macros.preview.notices import with_notices
from macros.project import Project
from rules_core.languages import Language
from rules_core.text import Text

_HOST = "127.0.0.1"
_INDEX = "search/entries.json"
_SECONDS_FOR_THE_INDEX = 60
_PORT_IN_USE = Text(
    fr="Le port {port} est déjà pris. Choisissez-en un autre avec --port.",
    en="Port {port} is already in use. Choose another with --port.",
)


class PreviewServer(livereload.LiveReloadServer):
    """Unlike MkDocs' own, it never keeps a request waiting for a build."""

    def __init__(self, preview: Preview, host: str, port: int, mount_path: str) -> None:
        super().__init__(lambda: None, host, port, str(preview.out), mount_path)
        self._preview = preview
        self._asked = threading.local()
        self.error_handler = self._error_page
        # MkDocs only has pages reload themselves if this is not empty.
        self._watched_paths = {str(each): 1 for each in preview.watcher.roots if each.exists()}

    def watch(self, path: str, func: None = None, *, recursive: bool = True) -> None:
        self._preview.watcher.add([Path(path)])

    def _build_loop(self) -> None:
        if not self._preview.has_built:
            self._preview.build_first()
            self._announce()
        self._preview.follow(self._announce, lambda: self._shutdown)

    def _announce(self) -> None:
        self.root = str(self._preview.out)
        with self._epoch_cond:
            self._wanted_epoch = self._visible_epoch = max(livereload._timestamp(), self._visible_epoch + 1)
            self._epoch_cond.notify_all()

    def serve_request(self, environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        self._asked.address = path.removeprefix(self.mount_path).removesuffix("index.html")
        if path.endswith(_INDEX):
            self._await(self._asked.address)
        return super().serve_request(environ, start_response)

    def _await(self, path: str) -> None:
        """The search index is written just after the pages."""
        for _ in range(_SECONDS_FOR_THE_INDEX * 10):
            if self._shutdown or Path(self.root, path).exists() or not Path(self.root, path).parents[1].exists():
                return
            threading.Event().wait(0.1)

    def _inject_js_into_html(self, content: bytes, epoch: int) -> bytes:
        page = with_notices(content, self._preview, self._asked.address)
        return bytes(super()._inject_js_into_html(page, epoch))  # type: ignore[no-untyped-call]

    def _error_page(self, code: int) -> bytes:
        file = Path(self.root, NOT_FOUND)
        page = file.read_bytes() if file.is_file() else b"<!doctype html><meta charset=utf-8><body></body>"
        return self._inject_js_into_html(page, self._visible_epoch)


def serve(project: Project, port: int, lang: Language, house_rules: Path | None, *, verbose: bool) -> None:
    """Serve on loopback, under the path of the site's public address."""
    # Read once beforehand, so that a faulty setting is told as a build tells it.
    with reporting(project, project.new_faults()), tempfile.TemporaryDirectory() as spare:
        language_config(project, project.languages[0], Path(spare), project.url)
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
    mount_path = urlsplit(project.url or "/").path
    served = replace(project, url=livereload._serve_url(_HOST, port, mount_path))
    with closing(Preview(served, lang, house_rules, skip_bad_rows=project.skip_bad_rows, verbose=verbose)) as preview:
        preview.build_first()
        server = PreviewServer(preview, _HOST, port, mount_path)
        try:
            server.serve()  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            pass
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise BuildError(_PORT_IN_USE.format(port=str(port))) from None
        finally:
            server.shutdown()
