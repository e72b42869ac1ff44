"""Which of Snowball's stemmers a site carries: one script for each of its languages that has one."""

from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from macros.cache import cached
from macros.search import transpiling
from macros.theme.minifying import small_script
from rules_core.languages import OWN_LANGUAGES, Language

ALGORITHMS = {
    "ar": "arabic",
    "ca": "catalan",
    "cs": "czech",
    "da": "danish",
    "de": "german",
    "el": "greek",
    "eo": "esperanto",
    "es": "spanish",
    "et": "estonian",
    "eu": "basque",
    "fa": "persian",
    "fi": "finnish",
    "ga": "irish",
    "hi": "hindi",
    "hu": "hungarian",
    "hy": "armenian",
    "id": "indonesian",
    "it": "italian",
    "lt": "lithuanian",
    "ne": "nepali",
    "nl": "dutch",
    "pl": "polish",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "st": "sesotho",
    "sv": "swedish",
    "ta": "tamil",
    "tr": "turkish",
    "uk": "ukrainian",
    "en": "english",
    "fr": "french",
    "yi": "yiddish",
    **dict.fromkeys(("nb", "nn", "no"), "norwegian"),
    **dict.fromkeys(("bs", "hr", "sr"), "serbian"),
}


def site_stemmers(languages: Iterable[Language]) -> dict[Language, str]:
    """Algorithms by language. English stands in for what is not translated, which French never needs."""
    needed = list(languages)
    if any(lang.partition("-")[0] not in OWN_LANGUAGES for lang in needed):
        needed.append("en")
    return {lang: name for lang in needed if (name := ALGORITHMS.get(lang.partition("-")[0]))}


def stemmer_path(lang: Language) -> str:
    """From the site's root. The offline copy tells by its name which language it belongs to."""
    return f"assets/search/stemmer.{lang}.js"


def stemmer_script(algorithm: str) -> bytes:
    # Read and not imported, since the package would load every language.
    folder = Path(str(distribution("snowballstemmer").locate_file("snowballstemmer")))
    sources = [(folder / name).read_text(encoding="utf-8") for name in ("basestemmer.py", f"{algorithm}_stemmer.py")]
    key = "".join(sources).encode() + Path(transpiling.__file__).read_bytes()
    return cached(key, lambda: small_script(transpiling.javascript(*sources)).encode())
