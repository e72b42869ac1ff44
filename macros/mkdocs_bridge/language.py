"""One language's build. MkDocs runs it, and Paravent takes part through its events, like any other plugin."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Environment
from mkdocs.commands import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from macros.errors import at
from macros.faults import Kind
from macros.locations import SHIPPED_SITE
from macros.markdown import Extensions
from macros.markdown.dialects import Dialects
from macros.mkdocs_bridge import menu
from macros.mkdocs_bridge.files import SUPPLIER, language_files, settle_addresses, source_file
from macros.mkdocs_bridge.plugin import FIRST, LAST
from macros.mkdocs_bridge.reporting import reporting
from macros.mkdocs_bridge.settings import is_overridden, language_config
from macros.offline.not_found import NOT_FOUND
from macros.pages.content import Finisher
from macros.pages.drafts import Drafter, find_places
from macros.pages.front_matter import read_page, usable
from macros.pages.menu_entries import Listing
from macros.pages.page import Page
from macros.pages.page_macros import MACROS
from macros.pages.sources import Source
from macros.pages.supplied import shipped_language
from macros.pages.typography import Typography
from macros.progress import Progress
from macros.site import Site
from macros.theme.frame import Frame
from macros.theme.policy import allow_own_scripts
from rules_core.errors import quoted
from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.render.html import join

# After hooks and plugins that write Markdown, and before those that copy it, as a blog does for its excerpts.
_MACROS_PRIORITY = -40
_SUPPLIED_TEXT = "PVSUPPLIED"
_NO_TEMPLATE = Text(fr="le thème n'a pas de gabarit {name}.", en="the theme has no template {name}.")


class LanguageBuild(BasePlugin):  # type: ignore[type-arg]
    def __init__(self, site: Site, lang: Language, progress: Progress) -> None:
        self.site, self.lang, self.progress = site, lang, progress
        self.pages = site.pages.setdefault(lang, {})
        self.drafter = Drafter(site, lang)
        self.typography = Typography()
        self.count = self.written = 0
        self.recoded: dict[str, str | None] = {}
        """The real path of each file that MkDocs could not have decoded."""

    def run(self, cleanups: ExitStack) -> None:
        """Write the language's pages into its folder. Plugins are shut down with `cleanups`."""
        site, prefix = self.site, self.site.prefix(self.lang)
        self.scratch = Path(cleanups.enter_context(TemporaryDirectory()))
        with reporting(site.project, site.faults):
            self.settings = config = language_config(
                site.project, self.lang, site.out / prefix, site.url and site.url + prefix
            )
            self.extensions = Extensions(config.markdown_extensions, config.mdx_configs)
            ours: list[Any] = [*self.extensions.needed_by(None), Dialects(), self.typography]
            config.markdown_extensions = [*config.markdown_extensions, *ours]
            # Its handlers stay, and a plugin that must be listed last still is.
            config.plugins[SUPPLIER] = self
            del config.plugins[SUPPLIER]
            _let_through_our_macros(config)
            config.plugins.on_startup(command="serve" if site.preview else "build", dirty=False)
            cleanups.callback(config.plugins.on_shutdown)
            mkdocs_build.build(config, serve_url=(site.url or "/") + prefix if site.preview else None)

    def run_again(self, path: str, source: Source) -> Page | None:
        """Read and write one page again, or a new one. Nothing, if a plugin or a setting leaves it out."""
        file = self.files.get_file_from_path(path) or source_file(path, source, self.settings)
        if not file.inclusion.is_in_serve():
            return None
        if path not in self.files.src_uris:
            self.files.append(file)
        page = file.page or MkDocsPage(None, file, self.settings)
        with reporting(self.site.project, self.site.faults):
            mkdocs_build._populate_page(page, self.settings, self.files)
            self._finish([page])
            is_draft = file.inclusion.is_excluded()
            mkdocs_build._build_page(page, self.settings, self.read, self.nav, self.environment, excluded=is_draft)
        return self.pages[path]

    @property
    def has_other_plugins(self) -> bool:
        return bool(self.settings.plugins)

    @event_priority(FIRST)
    def _give_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return language_files(self.site, self.lang, files, config, self.scratch)

    @event_priority(LAST)
    def _take_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        settle_addresses(self.site, files)
        self.files, self.count = files, len(files.documentation_pages())

    on_files = CombinedEvent(_give_files, _take_files)

    @event_priority(FIRST)
    def _note_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.shape = menu.shape_of(nav.items)

    @event_priority(LAST)
    def _take_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> None:
        self.nav, self.is_nav_chosen = nav, config.nav is not None or menu.is_rearranged(self.shape, nav)

    on_nav = CombinedEvent(_note_nav, _take_nav)

    @event_priority(LAST)
    def on_pre_page(self, page: MkDocsPage, /, **_: Any) -> None:
        file, site = page.file, self.site
        source = site.sources.of(self.lang).get(file.src_uri)
        name = site.project.shown(file.abs_src_path or "") if source else file.src_uri
        ours = Page(file.src_uri, self.lang, source.written_in if source else self.lang, name, "", {})
        ours.url = "" if file.url in (".", "./") else file.url
        ours.is_supplied = file.generated_by == SUPPLIER
        if ours.is_supplied:
            ours.generated_words = site.generated_words.get(self.lang, {})
            is_shipped = Path(file.abs_src_path or "").is_relative_to(SHIPPED_SITE / "docs")
            if is_shipped and shipped_language(self.lang) != self.lang.partition("-")[0]:
                ours.written_in = shipped_language(self.lang)
        ours.translated = len(site.project.languages) > 1 and (not source or site.sources.is_translated(ours.path))
        self.pages[ours.path] = ours
        self.text = read_page(file.content_bytes, name)
        for kind, problem in self.text.faults:
            site.faults.add(kind, problem, site.address(ours))
        if self.text.is_recoded:
            self.recoded[ours.path], file.content_string = file.abs_src_path, self.text.whole

    @event_priority(FIRST)
    def _take_source(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        """MkDocs passes over front matter that it cannot read, and takes a first line such as "Range: 30 m" for it."""
        ours = self.pages[page.file.src_uri]
        if ours.path in self.recoded:
            page.file._content, page.file.abs_src_path = None, self.recoded.pop(ours.path)
        is_as_written = not self.settings.plugins.events["page_read_source"]
        if is_as_written and (markdown.startswith("---") if self.text.has_front_matter else "title" not in page.meta):
            markdown, page.meta = self.text.markdown, {**page.meta, **self.text.meta}
        page.meta = usable(page.meta)
        ours.first_line = max(1, self.text.whole.count("\n") - markdown.count("\n") + 1)
        ours.markdown = markdown
        # Other plugins would misread the macros of a page that is not their author's.
        return _SUPPLIED_TEXT if ours.is_supplied else markdown

    @event_priority(_MACROS_PRIORITY)
    def _run_macros(self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, **_: Any) -> str:
        ours = self.typography.page = self.pages[page.file.src_uri]
        ours.markdown = markdown.replace(_SUPPLIED_TEXT, ours.markdown) if ours.is_supplied else markdown
        ours.meta = page.meta
        if (name := page.meta.get("template")) and not any(
            Path(each, str(name)).is_file() for each in config.theme.dirs
        ):
            del page.meta["template"]
            self.site.faults.add(
                Kind.PAGE, at(ours.source, _NO_TEMPLATE.format(name=quoted(str(name)))), self.site.address(ours)
            )
        self.drafter.draft(ours, {"page": page, "config": config})
        stage = Text(fr="Mise en forme ({lang})", en="Formatting ({lang})").format(lang=self.lang)
        self.progress.count(stage, len(self.pages), self.count)
        return ours.markdown

    @event_priority(LAST)
    def _choose_extensions(self, markdown: str, /, *, config: MkDocsConfig, **_: Any) -> None:
        self.every_extension = config.markdown_extensions
        unneeded = set(self.extensions.needed_by(None)) - set(self.extensions.needed_by(markdown))
        config.markdown_extensions = [each for each in self.every_extension if each not in unneeded]

    on_page_markdown = CombinedEvent(_take_source, _run_macros, _choose_extensions)  # type: ignore[arg-type]

    @event_priority(FIRST)
    def on_page_content(self, html: str, /, *, config: MkDocsConfig, **_: Any) -> None:
        """Other plugins may render other Markdown."""
        config.markdown_extensions = self.every_extension

    @event_priority(LAST)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read by now, so each anchor's page is known."""
        site = self.site
        site.faults.stop_if_fatal()
        env.bytecode_cache = site.compiled_templates
        self.environment = env
        self.read: list[File] = [file for file in files if file.page and file.src_uri in self.pages]
        site.places = site.places or find_places(site, self.lang)
        is_a_plugins = self.is_nav_chosen and site.project.nav is None
        listed = (self.pages[file.src_uri] for file in self.read if file.inclusion.is_in_nav())
        following = {page.path for page in listed if page.is_supplied or not is_a_plugins}
        chosen = list(menu.entries(site, self.nav.items, self.pages)) if self.is_nav_chosen else []
        site.listings[self.lang] = Listing(chosen, following)
        others = (file for file in files if not file.is_documentation_page() and not file.inclusion.is_excluded())
        site.attachments[self.lang] = {file.src_uri: file.dest_uri for file in others}
        self.finisher = Finisher(site, self.lang, [str(script) for script in config.extra_javascript], self.progress)
        self._finish([file.page for file in self.read if file.page])
        self.frame = Frame(site, self.lang)

    def _finish(self, pages: list[MkDocsPage]) -> None:
        ours = [self.pages[page.file.src_uri] for page in pages]
        for page, own in zip(pages, ours, strict=True):
            own.html = page.content or ""
        self.finisher.finish(ours)
        for page, own in zip(pages, ours, strict=True):
            page.content = own.html

    @event_priority(LAST)
    def on_page_context(self, context: Any, /, *, page: MkDocsPage, **_: Any) -> Any:
        ours = self.pages[page.file.src_uri]
        self.written += 1
        stage = Text(fr="Écriture ({lang})", en="Writing ({lang})").format(lang=self.lang)
        self.progress.count(stage, self.written, self.count)
        for section in (each for top in page.toc for each in top.children if each.title in ours.generated_words):
            section.title = join(ours.generated_words[section.title])
        # A blog renders each excerpt apart, from its post's Markdown.
        for excerpt in context.get("posts") or ():
            if post := self.pages.get(getattr(getattr(excerpt, "file", None), "src_uri", "")):
                excerpt.content = self.finisher.excerpt(excerpt.content or "", post, ours)
        return {**context, "pv": self.frame.around(ours)}

    @event_priority(FIRST)
    def on_template_context(self, context: Any, /, **_: Any) -> None:
        context["pv"] = self.frame.without_page(context["base_url"])

    @event_priority(LAST)
    def on_post_page(self, output: str, /, *, page: MkDocsPage, **_: Any) -> str:
        return allow_own_scripts(self.site, output, self.pages[page.file.src_uri])

    @event_priority(LAST)
    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        is_replaced = template_name == NOT_FOUND and not is_overridden(config, NOT_FOUND)
        return "" if is_replaced else allow_own_scripts(self.site, output, None)


def _let_through_our_macros(config: MkDocsConfig) -> None:
    """mkdocs-macros runs Jinja first. It writes each of our calls back as it found it."""

    def call(name: str, /, *arguments: object, **named: object) -> str:
        written = [*map(repr, arguments), *(f"{key}={value!r}" for key, value in named.items())]
        return f"{{{{ {name}({', '.join(written)}) }}}}"

    register: Callable[..., None] | None = getattr(config.plugins.get("macros"), "register_macros", None)
    if register:
        register({name: partial(call, name) for name in MACROS})
