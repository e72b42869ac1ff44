"""The one module that imports MkDocs.

`build_language` has MkDocs and Material lay out one language's pages. `ParaventPlugin` works the
other way round: it makes `mkdocs build` and `mkdocs serve` hand the whole job to Paravent.
"""

import errno
import logging
import os
import re
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.yaml import yaml_load

from macros.discovery import package_folders
from macros.errors import BuildError, at, blaming, message_of, one_line, raise_all
from macros.locations import PACKAGES
from macros.output import add_beside_site
from macros.pages.drafts import finish_content
from macros.pages.sources import gather_attachments
from macros.pages.typography import Typography
from macros.progress import Progress
from macros.project import HOUSE_RULES_VARIABLE, LANGUAGE_VARIABLE, SETTINGS, Project, load_project, wrong_setting
from macros.site import Site
from macros.system import run_to_its_end, stop_cleanly_on_signals, system_language
from macros.theme.frame import TEMPLATES, Frame, is_unused_theme_file
from rules_core.errors import ParaventError
from rules_core.formats import LANGUAGES, Language
from rules_core.text import Text

if TYPE_CHECKING:
    from mkdocs.utils.templates import TemplateContext

# Material's end of support is Paravent's concern, and its README says so: an author can do nothing about it.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")

_EXTENSIONS = ("admonition", "attr_list", "def_list", "md_in_html", "pymdownx.superfences")
# Paravent brings its own search, navigation and link check.
_REPLACED_PLUGINS = ("paravent", "search", "material/search")
_UNCHECKED_LINKS = dict.fromkeys(("not_found", "absolute_links", "unrecognized_links", "anchors"), "ignore")
_ABOUT_A_SETTING = re.compile(r"Config value '(.*?)': (.*)")
_QUOTED_FRAME = re.compile(r'^  File ".*\n(?:    .*\n)*', re.MULTILINE)
_SOURCE = "paravent_source"
_BEFORE_ALL = 1000


def build_language(site: Site, lang: Language, progress: Progress) -> None:
    """Write one language's pages, with the theme around them, into its folder."""
    typography = Typography()
    with _reporting(site.project), tempfile.TemporaryDirectory() as no_docs:
        config = _language_config(site, lang, no_docs)
        config.markdown_extensions.append(typography)  # type: ignore[arg-type]
        config.plugins["paravent-language"] = _LanguagePlugin(site, lang, typography, progress)
        config.plugins.on_startup(command="build", dirty=False)
        mkdocs_build.build(config)


@contextmanager
def _reporting(project: Project) -> Iterator[None]:
    """Whatever MkDocs warns of, gives up on or trips over becomes a `BuildError`."""
    warnings = _Warnings()
    logger = logging.getLogger("mkdocs")
    logger.addHandler(warnings)
    try:
        with _naming_crashes(project):
            yield
    except MkDocsException as error:
        # It has usually logged the reason, and only adds that it stops.
        warnings.messages = warnings.messages or [error.message]
    finally:
        logger.removeHandler(warnings)
    raise_all([_located(project, message) for message in warnings.messages])


@contextmanager
def _naming_crashes(project: Project) -> Iterator[None]:
    try:
        yield
    except Abort:
        raise
    except MkDocsException as error:
        raise Abort(one_line(error.message)) from None
    except BaseException as error:
        with blaming(_place_of_crash(project, error)):
            raise


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _located(project: Project, message: str) -> Text:
    message = one_line(_QUOTED_FRAME.sub("", message))
    if not (about := _ABOUT_A_SETTING.fullmatch(message)):
        return at(project.config_file, message)
    problem = Text(fr="MkDocs refuse le réglage {name} ({why}).", en="MkDocs refuses the {name} setting ({why}).")
    return at(project.place(about[1]), problem.format(name=about[1], why=about[2].rstrip(".")))


def _place_of_crash(project: Project, error: BaseException) -> str:
    """MkDocs trips over some values without naming them. Its frames show which setting or page it had reached."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_name in ("_pre_validate", "_validate", "_post_validate"):
            return f"{project.place(key := str(frame.f_locals.get('key')))}, {key}"
        if isinstance(page := frame.f_locals.get("page"), MkDocsPage) and _SOURCE in page.meta:
            return str(page.meta[_SOURCE])
    return str(project.config_file)


def _language_config(site: Site, lang: Language, no_docs: str) -> MkDocsConfig:
    with site.project.config_file.open("rb") as file:
        written = yaml_load(file)

    def entries(name: str) -> list[Any]:
        """MkDocs takes plugins and extensions as a list or as a mapping."""
        setting = written.get(name) or []
        if not isinstance(setting, list | dict):
            raise wrong_setting(site.project.written, name, Text(fr="une liste", en="a list"))
        return [{key: value} for key, value in setting.items()] if isinstance(setting, dict) else setting

    theme = written.get("theme") if isinstance(written.get("theme"), dict) else {}
    config = load_config(
        str(site.project.config_file),
        site_name=site.project.name,
        docs_dir=no_docs,
        site_dir=str(site.out / lang),
        site_url="",
        use_directory_urls=True,
        strict=False,
        theme={
            **(theme or {}),
            "name": "material",
            "language": lang,
            "font": False,
            "features": [],
            "palette": [],
        },
        plugins=[entry for entry in entries("plugins") if _name(entry) not in _REPLACED_PLUGINS],
        markdown_extensions=[*_EXTENSIONS, *entries("markdown_extensions")],
        validation={"links": _UNCHECKED_LINKS},
    )
    config.nav = None
    config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(TEMPLATES))
    # MkDocs renders the templates listed here, and would copy raw any other that is not HTML.
    config.theme.static_templates = {
        name
        for name in map(str, config.theme.static_templates)
        if not name.endswith(".html") and not is_unused_theme_file(name)
        if any(Path(folder, name).is_file() for folder in config.theme.dirs)
    }
    return config


def _name(entry: Any) -> Any:
    return next(iter(entry), None) if isinstance(entry, dict) else entry


class _LanguagePlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Feeds MkDocs the drafted pages, and completes what it makes of them."""

    def __init__(self, site: Site, lang: Language, typography: Typography, progress: Progress) -> None:
        self.site = site
        self.lang = lang
        self.pages = site.pages[lang]
        self.frame = Frame(site, lang)
        self.typography = typography
        self.progress = progress
        self.read = self.written = 0

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        theme = [file for file in files if not is_unused_theme_file(file.src_uri)]
        pages = [File.generated(config, path, content=page.markdown) for path, page in self.pages.items()]
        attachments = [
            File.generated(config, path, abs_src_path=str(file))
            for path, file in gather_attachments(self.site, self.lang).items()
        ]
        return Files([*theme, *attachments, *pages])

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        ours = self.pages[page.file.src_uri]
        page.meta = {**ours.meta, "title": ours.title, _SOURCE: ours.source}
        self.typography.page = ours
        return ours.markdown

    def on_page_content(self, html: str, /, *, page: MkDocsPage, **_: Any) -> str:
        self.read += 1
        stage = Text(fr="Mise en forme ({lang})", en="Formatting ({lang})").format(lang=self.lang)
        self.progress.count(stage, self.read, len(self.pages))
        return finish_content(self.site, self.pages[page.file.src_uri], html, self.progress)

    def on_page_context(self, context: "TemplateContext", /, *, page: MkDocsPage, **_: Any) -> Any:
        self.written += 1
        stage = Text(fr="Écriture ({lang})", en="Writing ({lang})").format(lang=self.lang)
        self.progress.count(stage, self.written, len(self.pages))
        return {**context, "pv": self.frame.around(self.pages[page.file.src_uri])}


class ParaventPlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Builds the whole site in a fresh Python, so that edited rules are always imported anew.

    MkDocs, which empties its output folder, is given a spare one until it has finished.
    """

    # `macros.project` reads and checks the settings.
    config_scheme = tuple((name, config_options.Optional(config_options.Type(object))) for name in SETTINGS)
    serving = False
    spare: tempfile.TemporaryDirectory[str] | None = None

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.serving = command == "serve"
        stop_cleanly_on_signals()

    @event_priority(_BEFORE_ALL)
    def on_config(self, config: MkDocsConfig) -> None:
        self.outer, self.out, self.spare = config, config.site_dir, tempfile.TemporaryDirectory()
        config.site_dir = self.spare.name

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        config.theme.static_templates.clear()
        command = [sys.executable, "-P", "-m", "macros", "build", "--config-file", config.config_file_path]
        command += ["--out", self.out, "--quiet"]
        command += ["--url", config.site_url] if config.site_url else []
        command += ["--preview"] if self.serving else []
        # Bytecode written beside the rules would set off another build, and could hide a quick edit.
        if run_to_its_end(command, {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}):
            failure = Text(
                fr="Paravent n'a pas pu construire le site : voyez ci-dessus.",
                en="Paravent could not build the site: see above.",
            )
            raise PluginError(failure[_language()])

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        config.nav = None
        return Files([])

    @event_priority(-_BEFORE_ALL)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        add_beside_site(Path(config.site_dir), Path(self.out))
        self._give_back()

    def on_build_error(self, *, error: Exception) -> None:
        self._give_back()

    def on_shutdown(self) -> None:
        self._give_back()

    def _give_back(self) -> None:
        """`gh-deploy` publishes the folder that the settings name once the build is over."""
        if self.spare:
            self.outer.site_dir = self.out
            self.spare.cleanup()
            self.spare = None

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> LiveReloadServer:
        def rebuild() -> None:
            try:
                project = load_project(Path(config.config_file_path))
                with _naming_crashes(project):
                    builder()
            except (ParaventError, OSError) as error:
                # The server shows a traceback for any other exception.
                raise Abort(message_of(error)[_language()]) from None

        server.builder = rebuild
        project = load_project(Path(config.config_file_path))
        watched = [PACKAGES / package for package in ("rules_core", "site_calculators", "macros")]
        watched += [folder for name in project.rule_sets for folder in package_folders(project, name).values()]
        if house_rules := os.environ.get(HOUSE_RULES_VARIABLE) or project.house_rules:
            watched.append(Path(house_rules))
        for path in watched:
            if not any(path != other and path.is_relative_to(other) for other in watched):
                server.watch(str(path))
        return server


def _language() -> Language:
    return next((lang for lang in LANGUAGES if lang == os.environ.get(LANGUAGE_VARIABLE)), system_language())


def serve(project: Project, port: int, lang: Language) -> None:
    """Serve on loopback, and build again whenever a source changes."""
    overrides: dict[str, Any] = {"dev_addr": f"127.0.0.1:{port}", "plugins": ["paravent"], "theme": "material"}
    # Read once beforehand, so that a faulty setting is told as a build tells it.
    with _reporting(project), tempfile.TemporaryDirectory() as spare:
        load_config(str(project.config_file), site_dir=spare, **overrides)
    os.environ[LANGUAGE_VARIABLE] = lang
    if project.house_rules:
        os.environ[HOUSE_RULES_VARIABLE] = str(project.house_rules.resolve())
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
    try:
        with _naming_crashes(project):
            mkdocs_serve.serve(str(project.config_file), **overrides)
    except MkDocsException as error:
        raise BuildError(
            Text(fr="Le site n'a pas pu être servi. {why}", en="The site could not be served. {why}").format(
                why=error.message
            )
        ) from None
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        problem = Text(
            fr="Le port {port} est déjà pris. Choisissez-en un autre avec --port.",
            en="Port {port} is already in use. Choose another with --port.",
        )
        raise BuildError(problem.format(port=str(port))) from None
