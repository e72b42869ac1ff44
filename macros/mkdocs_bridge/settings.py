"""The author's settings as MkDocs loads them, set up for one language."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from mkdocs.utils import get_theme_dir

from macros.offline.not_found import NOT_FOUND
from macros.project import Project
from macros.theme.frame import TEMPLATES, is_unused_theme_file
from macros.unsupported import REPLACED_PLUGINS
from rules_core.languages import Language

_LAYOUT = re.compile(r"^ +|(?<=[>}])\n *(?=<|\{[%#])", re.MULTILINE)
# Paravent follows more kinds of link than MkDocs does, and checks them itself.
_UNCHECKED = {
    "nav": dict.fromkeys(("omitted_files", "not_found", "absolute_links"), "ignore"),
    "links": dict.fromkeys(("not_found", "absolute_links", "unrecognized_links", "anchors"), "ignore"),
}


def language_config(project: Project, lang: Language, out: Path, url: str | None) -> MkDocsConfig:
    # MkDocs would hand each language the same instance of a plugin, with the last one's pages in it.
    MkDocsConfig.plugins.plugin_cache.clear()  # type: ignore[attr-defined]
    theme = project.settings.get("theme")
    ours: dict[str, Any] = {
        "name": "material",
        "language": _materials_language(lang),
        "font": False,
        "features": [],
        "palette": [],
    }
    config = load_config(
        str(project.config_file),
        site_name=project.name,
        docs_dir=str(project.docs_of(lang) if project.docs_of(lang).is_dir() else project.docs),
        site_dir=str(out),
        site_url=url or "",
        use_directory_urls=True,
        strict=False,
        theme={**(theme if isinstance(theme, dict) else {}), **ours},
        validation=_UNCHECKED,
    )
    _remove_plugins(config)
    config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(TEMPLATES))
    _use_our_loader(config.theme)
    # MkDocs renders the templates listed here, and would copy raw any other that is not HTML.
    config.theme.static_templates = {
        name for name in map(str, config.theme.static_templates) if _is_rendered(config, name)
    }
    return config


def _materials_language(lang: Language) -> str:
    """For Material's own templates and for other plugins. It refuses one that it has no words for."""
    folder = Path(get_theme_dir("material"), "partials/languages")
    known = {file.stem.lower(): file.stem for file in folder.glob("*.html")}
    return known.get(lang.lower()) or known.get(lang.partition("-")[0], "en")


class _Templates(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        """Paravent's own lose their indentation and blank lines, which every page would carry."""
        text, file, is_up_to_date = super().get_source(environment, template)
        return _LAYOUT.sub("", text) if Path(file).is_relative_to(TEMPLATES) else text, file, is_up_to_date

    def list_templates(self) -> list[str]:
        """MkDocs would list Material's fourteen thousand icons, only to leave out their hidden folder."""
        found = set()
        for top in map(Path, self.searchpath):
            for entry in (each for each in top.glob("*") if not each.name.startswith(".")):
                found |= {file.relative_to(top).as_posix() for file in [entry, *entry.rglob("*")] if file.is_file()}
        return sorted(found)


def _use_our_loader(theme: Theme) -> None:
    get_env = theme.get_env

    def with_our_loader() -> Environment:
        environment = get_env()
        environment.loader = _Templates(theme.dirs)
        return environment

    theme.get_env = with_our_loader  # type: ignore[method-assign]


def is_overridden(config: MkDocsConfig, template: str) -> bool:
    return bool(config.theme.custom_dir and Path(config.theme.custom_dir, template).is_file())


def _is_rendered(config: MkDocsConfig, template: str) -> bool:
    """The site has its own sitemap and page-not-found page. Some plugins need to see the theme's rendered."""
    if is_overridden(config, template) or (template == NOT_FOUND and config.plugins):
        return True
    is_ours = template.endswith(".html") or is_unused_theme_file(template)
    return not is_ours and any(Path(folder, template).is_file() for folder in config.theme.dirs)


def _remove_plugins(config: MkDocsConfig) -> None:
    for name in [name for name in config.plugins if name.removeprefix("material/") in ("paravent", *REPLACED_PLUGINS)]:
        plugin = config.plugins.pop(name)
        for handlers in config.plugins.events.values():
            handlers[:] = [each for each in handlers if getattr(each, "__self__", None) is not plugin]


def files_named(config: MkDocsConfig, folder: Path) -> list[Path]:
    """What a build reads beside its pages: hooks, overrides, and the files that plugins' options name."""
    named: list[Any] = [*config.watch, config.theme.custom_dir, *config.hooks]
    for plugin in config.plugins.values():
        for value in dict(getattr(plugin, "config", None) or {}).values():
            items = value if isinstance(value, list) else [value]
            named += [each for each in items if isinstance(each, str) and each.endswith((".py", ".yml", ".yaml"))]
    return [folder / each for each in named if each]
