"""What `mkdocs build`, `serve` and `gh-deploy` do once the settings name Paravent."""

import logging
import os
import sys
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click
from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files

from macros.project import HOUSE_RULES_VARIABLE, LANGUAGE_VARIABLE, SETTINGS, SKIP_VARIABLE, load_project
from macros.system import run_to_its_end, stop_cleanly_on_signals, system_language
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.text import Text

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from macros.preview import Preview

# Material's end of support is Paravent's concern, and its README says so: an author can do nothing about it.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")

FIRST, LAST = 1000, -1000
"""Priorities beyond any other plugin's."""

_FAILURE = Text(
    fr="Paravent n'a pas pu construire le site : voyez ci-dessus.", en="Paravent could not build the site: see above."
)
_NO_FILE = Text(
    fr="Paravent a besoin d'un fichier de réglages, et ne peut pas les lire sur l'entrée standard.",
    en="Paravent needs a file of settings, and cannot read them from standard input.",
)


class ParaventPlugin(BasePlugin):  # type: ignore[type-arg]
    """Runs `paravent build` in a fresh Python, where the other plugins and the hooks do their work.

    This run of MkDocs is left with nothing to do, in spare folders.
    """

    # `macros.project` reads and checks the settings.
    config_scheme = tuple((name, config_options.Optional(config_options.Type(object))) for name in SETTINGS)
    serving = False
    spare: tempfile.TemporaryDirectory[str] | None = None
    preview: "Preview | None" = None

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.serving = command == "serve"
        stop_cleanly_on_signals()

    @event_priority(FIRST)
    def on_config(self, config: MkDocsConfig) -> None:
        if not config.config_file_path:
            raise PluginError(_NO_FILE[_language()])
        for event, handlers in config.plugins.events.items():
            if event != "shutdown":
                handlers[:] = [each for each in handlers if getattr(each, "__self__", None) is self]
        self.outer, self.folders, self.spare = config, (config.docs_dir, config.site_dir), tempfile.TemporaryDirectory()
        config.docs_dir = config.site_dir = self.spare.name
        config.nav, config.extra_templates = None, []
        config.theme.static_templates.clear()
        config.theme.dirs.clear()

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        out = self.folders[1]
        if self.serving:
            self._start_preview(config).build_first(Path(out))
            return
        command = [sys.executable, "-P", "-m", "macros", "build", "--config-file", config.config_file_path]
        command += ["--out", out, "--quiet"]
        command += ["--url", config.site_url] if config.site_url else []
        command += {True: ["--strict"], False: ["--no-strict"], None: []}[_given(config, "strict")]
        command += ["--verbose"] if _is_verbose() else []
        if run_to_its_end(command, {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}):
            raise PluginError(_FAILURE[_language()])

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return Files([])

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._restore_folders()

    def on_build_error(self, *, error: Exception) -> None:
        self._restore_folders()

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, **_: Any) -> "LiveReloadServer":
        from macros.mkdocs_bridge.server import PreviewServer

        server.server_close()
        # With --clean, MkDocs says that it builds, and then serves all the same.
        preview = self.preview or self._start_preview(config)
        return PreviewServer(preview, *config.dev_addr, server.mount_path)

    def on_shutdown(self) -> None:
        self._restore_folders()
        if self.preview:
            self.preview.close()

    def _start_preview(self, config: MkDocsConfig) -> "Preview":
        from macros.mkdocs_bridge.reporting import as_plugin_error
        from macros.preview import Preview

        with as_plugin_error(_language()):
            project = load_project(Path(config.config_file_path))
        skips = click.BOOL(os.environ.get(SKIP_VARIABLE) or False)
        house_rules = os.environ.get(HOUSE_RULES_VARIABLE)
        project = replace(project, url=config.site_url)
        self.preview = Preview(
            project, _language(), Path(house_rules) if house_rules else None, skip_bad_rows=skips, verbose=_is_verbose()
        )
        return self.preview

    def _restore_folders(self) -> None:
        """`gh-deploy` publishes the folder that the settings name once the build is over."""
        if self.spare:
            self.outer.docs_dir, self.outer.site_dir = self.folders
            self.spare.cleanup()
            self.spare = None


def _given(config: MkDocsConfig, name: str) -> bool | None:
    """A setting as the command line or the file gave it. The loaded one cannot tell false from absent."""
    with warnings.catch_warnings(action="ignore"):
        return next((bool(each[name]) for each in reversed(config.user_configs) if name in each), None)


def _is_verbose() -> bool:
    return logging.getLogger("mkdocs").isEnabledFor(logging.DEBUG)


def _language() -> Language:
    return next((lang for lang in OWN_LANGUAGES if lang == os.environ.get(LANGUAGE_VARIABLE)), system_language())
