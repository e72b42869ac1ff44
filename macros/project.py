"""A site's settings, read from its mkdocs.yml without MkDocs."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from macros.errors import BuildError, at
from macros.locations import SHIPPED_SITE
from macros.yaml_text import YamlText
from rules_core.errors import quoted
from rules_core.formats import LANGUAGES, Language
from rules_core.text import Text

SETTINGS = ("languages", "rule_sets", "untranslated", "house_rules", "dice", "packages")
# They stand for --house-rules and --lang, which is how `paravent serve` hands these on to the builds that it starts.
HOUSE_RULES_VARIABLE = "PARAVENT_HOUSE_RULES"
LANGUAGE_VARIABLE = "PARAVENT_LANG"


@dataclass(frozen=True)
class Project:
    config_file: Path
    name: str
    url: str | None
    docs: Path
    out: Path
    nav: list[Any] | None
    languages: tuple[Language, ...]
    rule_sets: tuple[str, ...]
    allow_untranslated: bool
    house_rules: Path | None
    written: YamlText = field(repr=False, compare=False)
    skip_bad_rows: bool = False
    dice: bool = True
    """Whether dice in a page roll, unless that page says otherwise."""
    packages: tuple[str, ...] = ()
    """The pure-Python packages that the rules may import."""

    @property
    def folder(self) -> Path:
        return self.config_file.parent

    def place(self, *keys: str) -> str:
        """The file and line of a setting."""
        return self.written.place(*keys)


def load_project(config_file: Path | None = None) -> Project:
    """The given file's site, or else the current folder's, or else the one that Paravent ships."""
    file, base = _locate(config_file)
    written = _read(file)
    config = written.value
    own = _plugin_settings(written)

    def setting(name: str, default: Any, kind: type, expected: Text) -> Any:
        value = (own if name in SETTINGS else config).get(name)
        if value is not None and not isinstance(value, kind):
            raise wrong_setting(written, name, expected)
        return default if value is None else value

    text, items = Text(fr="un texte", en="text"), Text(fr="une liste", en="a list")
    docs = file.parent / setting("docs_dir", "docs", str, text)
    languages = setting("languages", _evident_languages(docs, config.get("theme")), list, items)
    if not languages or any(lang not in LANGUAGES for lang in languages):
        raise wrong_setting(written, "languages", Text(fr="[fr], [en] ou [fr, en]", en="[fr], [en] or [fr, en]"))
    untranslated = own.get("untranslated", "fail")
    if untranslated not in ("fail", "banner"):
        raise wrong_setting(written, "untranslated", Text(fr="fail ou banner", en="fail or banner"))
    url = setting("site_url", None, str, text)
    if url and not is_address(url):
        raise wrong_setting(written, "site_url", Text(fr="une adresse web", en="a web address"))
    # MkDocs reads these, but trips over a wrong one without naming it.
    setting("INHERIT", None, str, text)
    for name in ("extra_css", "extra_templates"):
        if not all(isinstance(path, str | None) for path in setting(name, [], list, items)):
            raise wrong_setting(written, name, Text(fr="une liste de fichiers", en="a list of files"))
    house_rules = setting("house_rules", None, str, text)
    return Project(
        config_file=file,
        name=setting("site_name", "Paravent", str, text),
        url=url,
        docs=docs,
        out=base / setting("site_dir", "site", str, text),
        nav=setting("nav", None, list, items),
        languages=tuple(dict.fromkeys(languages)),
        rule_sets=tuple(dict.fromkeys(map(str, setting("rule_sets", [], list, items)))),
        allow_untranslated=untranslated == "banner",
        house_rules=file.parent / house_rules if house_rules else None,
        written=written,
        dice=setting("dice", True, bool, Text(fr="true ou false", en="true or false")),
        packages=tuple(dict.fromkeys(map(str, setting("packages", [], list, items)))),
    )


def likely_out(config_file: Path | None) -> Path:
    """The output folder, as far as it can be told from settings that may be at fault."""
    file, base = _locate(config_file)
    with suppress(BuildError, OSError):
        if isinstance(site_dir := _read(file).value.get("site_dir"), str):
            return base / site_dir
    return base / "site"


def is_address(url: str) -> bool:
    try:
        urlsplit(url)
    except ValueError:
        return False
    return True


def _locate(config_file: Path | None) -> tuple[Path, Path]:
    """The file of settings, and the folder that the site is built under."""
    local = [path for name in ("mkdocs.yml", "mkdocs.yaml") if (path := Path(name)).is_file()]
    chosen = config_file or next(iter(local), None)
    file = Path(os.path.realpath(chosen or SHIPPED_SITE / "mkdocs.yml"))
    return file, file.parent if chosen else Path.cwd()


def _evident_languages(docs: Path, theme: object) -> list[Language]:
    """Those that have a folder. An existing MkDocs site has none, and is in its theme's language."""
    in_french = isinstance(theme, dict) and theme.get("language") == "fr"
    return [lang for lang in LANGUAGES if (docs / lang).is_dir()] or ["fr" if in_french else "en"]


def _read(file: Path) -> YamlText:
    written = YamlText(file.read_bytes(), file, mkdocs_tags=True)
    if not isinstance(written.value, dict):
        raise BuildError(at(file, Text(fr="ce fichier ne contient aucun réglage.", en="this file holds no settings.")))
    return written


def _plugin_settings(written: YamlText) -> dict[str, Any]:
    plugins = written.value.get("plugins")
    entries = plugins if isinstance(plugins, list) else [plugins]
    given = (entry["paravent"] for entry in entries if isinstance(entry, dict) and "paravent" in entry)
    settings = next(given, None) or {}
    if not isinstance(settings, dict):
        raise wrong_setting(written, "paravent", Text(fr="des réglages nommés", en="named settings"))
    if unknown := [str(name) for name in settings if name not in SETTINGS]:
        problem = Text(
            fr="réglage inconnu : {unknown}. Les réglages de Paravent sont {known}.",
            en="unknown setting: {unknown}. Paravent's settings are {known}.",
        ).format(unknown=list(map(quoted, unknown)), known=SETTINGS)
        raise BuildError(at(written.place("plugins", "paravent", unknown[0]), problem))
    return settings


def wrong_setting(written: YamlText, name: str, expected: Text) -> BuildError:
    problem = Text(fr="le réglage {name} attend {expected}.", en="the {name} setting takes {expected}.")
    keys = ("plugins", "paravent", name) if name in (*SETTINGS, "paravent") else (name,)
    return BuildError(at(written.place(*keys), problem.format(name=name, expected=expected)))
