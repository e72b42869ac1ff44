"""A site's settings, read from its mkdocs.yml."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from macros.errors import BuildError, at
from macros.faults import Faults, Kind
from macros.languages import evident_languages, folder_of
from macros.locations import SHIPPED_SITE
from macros.translations.cldr import as_code
from macros.yaml_text import YamlText
from rules_core.errors import quoted
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.text import Text

SETTINGS = (
    *("languages", "root_language", "untranslated", "rule_sets", "collections"),
    *("house_rules", "dice", "packages", "allowed_hosts"),
)
# They stand for --house-rules, --skip-bad-rows and --lang, which MkDocs' commands lack.
HOUSE_RULES_VARIABLE = "PARAVENT_HOUSE_RULES"
SKIP_VARIABLE = "PARAVENT_SKIP_BAD_ROWS"
LANGUAGE_VARIABLE = "PARAVENT_LANG"

_HOST = re.compile(r"(https?://)?(\*\.)?[a-zA-Z0-9.-]+(:\d+)?")
_NEEDS_MKDOCS = re.compile(rb"!ENV|!!python|^INHERIT", re.MULTILINE)


@dataclass(frozen=True)
class Project:
    config_file: Path
    name: str
    url: str | None
    docs: Path
    out: Path
    nav: list[Any] | None
    languages: tuple[Language, ...]
    """The root language comes first."""
    rule_sets: tuple[str, ...]
    untranslated: str | None
    house_rules: Path | None
    written: YamlText = field(repr=False, compare=False)
    settings: dict[str, Any] = field(repr=False, compare=False)
    """The whole file, with what it inherits."""
    plugins: dict[str, Any] = field(repr=False, compare=False)
    """Each plugin's options."""
    root_language: Language | None = None
    strict: bool | None = None
    """Unless it is False, a fault in the content fails the build. If it is True, so does a plugin's warning."""
    allowed_hosts: tuple[str, ...] = ()
    skip_bad_rows: bool = False
    dice: bool = True
    """Whether dice in a page roll, unless that page says otherwise."""
    packages: tuple[str, ...] = ()
    """The pure-Python packages that the rules may import."""

    @property
    def folder(self) -> Path:
        return self.config_file.parent

    @property
    def locales(self) -> Path:
        """The folder of PO files."""
        return self.folder / "locales"

    def docs_of(self, lang: Language) -> Path:
        return folder_of(self.docs, lang)

    def may_borrow(self, lang: Language, written_in: Language) -> bool:
        """Whether a page may stand in for its translation. Unless the settings say, only French and English may not."""
        return self.untranslated == "banner" or not (self.untranslated or {lang, written_in} == set(OWN_LANGUAGES))

    def place(self, *keys: str) -> str:
        """The file and line of a setting."""
        return self.written.place(*keys)

    def shown(self, file: Path | str) -> str:
        """How a message names one of the site's files."""
        return str(file).removeprefix(f"{self.folder}{os.sep}")

    def files_read(self) -> list[Path]:
        """Those that the settings name, for a preview to watch even if they are missing or at fault."""
        own = self.plugins.get("paravent") or {}
        named = [self.written.value.get("INHERIT"), self.locales.name, *self.rule_sets, *self.packages]
        for hooks in (self.settings.get("hooks"), self.settings.get("watch")):
            named += hooks if isinstance(hooks, list) else []
        for options in (own.get("collections") or {}).values():
            for value in map(options.get, ("from", "template")) if isinstance(options, dict) else [options]:
                named += value.values() if isinstance(value, dict) else [value]
        return [self.folder / each for each in named if isinstance(each, str) and each]

    def new_faults(self, *, lenient: bool = False) -> Faults:
        """MkDocs' `validation` may ask to let some kinds pass."""
        levels = self.settings["validation"] if isinstance(self.settings.get("validation"), dict) else {}

        def passes(part: str, name: str) -> bool:
            own = levels[part] if isinstance(levels.get(part), dict) else {}
            return own.get(name, levels.get(name)) in ("ignore", "info")

        kinds = {Kind.ANCHOR: ("links", "anchors"), Kind.LINK: ("links", "not_found"), Kind.NAV: ("nav", "not_found")}
        tolerated = [kind for kind, setting in kinds.items() if passes(*setting)]
        return Faults(strict=self.strict is not False and not lenient, tolerated=tolerated)


def load_project(config_file: Path | None = None) -> Project:
    """The given file's site, or else the current folder's, or else the one that Paravent ships."""
    file, base = _locate(config_file)
    written = _read(file)
    config = _whole_settings(file, written)
    plugins = _plugins(config)
    own = _own_settings(written, plugins)

    def setting(name: str, default: Any, kind: type, expected: Text) -> Any:
        value = (own if name in SETTINGS else config).get(name)
        if value is not None and not isinstance(value, kind):
            raise wrong_setting(written, name, expected)
        return default if value is None else value

    text, items = Text(fr="un texte", en="text"), Text(fr="une liste", en="a list")
    yes_or_no = Text(fr="true ou false", en="true or false")
    docs = Path(os.path.normpath(file.parent / setting("docs_dir", "docs", str, text)))
    root_language = as_code(own.get("root_language")) or setting("root_language", None, str, text)
    listed = setting("languages", None, list, items)
    if listed is None:
        listed = evident_languages(docs, config.get("theme"), as_code(root_language))
    languages = [lang for each in listed if (lang := as_code(each))]
    if not languages or len(languages) < len(listed):
        expected = Text(
            fr="des codes de langue, comme [fr, en] ou [de, pt-BR]",
            en="language codes, such as [fr, en] or [de, pt-BR]",
        )
        raise wrong_setting(written, "languages", expected)
    if root_language not in (None, *languages):
        raise wrong_setting(written, "root_language", Text.of("{languages:or}").format(languages=languages))
    hosts = [str(host).rstrip("/") for host in setting("allowed_hosts", [], list, items)]
    if not all(map(_HOST.fullmatch, hosts)):
        expected = Text(fr="des noms d'hôte, comme example.org", en="names of hosts, such as example.org")
        raise wrong_setting(written, "allowed_hosts", expected)
    setting("collections", {}, dict, Text(fr="des réglages nommés", en="named settings"))
    untranslated = own.get("untranslated")
    if untranslated not in (None, "fail", "banner"):
        raise wrong_setting(written, "untranslated", Text(fr="fail ou banner", en="fail or banner"))
    url = setting("site_url", None, str, text)
    if url and not is_address(url):
        raise wrong_setting(written, "site_url", Text(fr="une adresse web", en="a web address"))
    # MkDocs reads these, but crashes on a wrong one without naming it.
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
        languages=tuple(sorted(dict.fromkeys(languages), key=lambda lang: lang != root_language)),
        rule_sets=tuple(dict.fromkeys(map(str, setting("rule_sets", [], list, items)))),
        untranslated=untranslated,
        house_rules=file.parent / house_rules if house_rules else None,
        written=written,
        settings=config,
        plugins=plugins,
        root_language=root_language,
        strict=setting("strict", None, bool, yes_or_no),
        allowed_hosts=tuple(hosts),
        dice=setting("dice", True, bool, yes_or_no),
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


def _read(file: Path) -> YamlText:
    written = YamlText(file.read_bytes(), file, mkdocs_tags=True)
    if not isinstance(written.value, dict):
        raise BuildError(at(file, Text(fr="ce fichier ne contient aucun réglage.", en="this file holds no settings.")))
    return written


def _whole_settings(file: Path, written: YamlText) -> dict[str, Any]:
    settings: dict[str, Any] = written.value
    if not isinstance(settings.get("INHERIT", ""), str):
        raise wrong_setting(written, "INHERIT", Text(fr="un texte", en="text"))
    if not _NEEDS_MKDOCS.search(file.read_bytes()):
        return settings
    # Importing MkDocs would double the time that `paravent calc` takes.
    from macros.mkdocs_bridge.inherited import read_settings

    return read_settings(file)


def _plugins(config: dict[str, Any]) -> dict[str, Any]:
    """MkDocs takes them as a list or as a mapping, and reports any other type itself."""
    plugins = config.get("plugins")
    found: dict[object, Any] = {}
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        found |= entry if isinstance(entry, dict) else {str(entry): None}
    enabled = {name: own for name, own in found.items() if not isinstance(own, dict) or own.get("enabled", True)}
    return {str(name).removeprefix("material/"): own for name, own in enabled.items()}


def _own_settings(written: YamlText, plugins: dict[str, Any]) -> dict[str, Any]:
    settings = plugins.get("paravent") or {}
    if not isinstance(settings, dict):
        raise wrong_setting(written, "paravent", Text(fr="des réglages nommés", en="named settings"))
    if unknown := [str(name) for name in settings if name not in (*SETTINGS, "enabled")]:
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
