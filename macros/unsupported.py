"""What an MkDocs site may ask for and Paravent cannot give: each is named, with what to do."""

from collections.abc import Iterator
from typing import Any

from macros.errors import BuildError, at
from macros.faults import Faults, Kind
from macros.project import Project
from macros.theme.palette import palette_of
from rules_core.text import Text

REPLACED_PLUGINS = ("search", "offline")

_REFUSED_PLUGINS = {
    "i18n": Text(
        fr="le plugin i18n construit les langues à la place de Paravent. Retirez-le, rangez les pages dans docs/fr/ "
        "et docs/en/, puis réglez languages et root_language.",
        en="the i18n plugin builds the languages in Paravent's place. Remove it, put the pages in docs/fr/ and "
        "docs/en/, then set languages and root_language.",
    ),
    "projects": Text(
        fr="le plugin projects ne fonctionne pas avec Paravent. Retirez-le, et construisez chaque site à part.",
        en="the projects plugin does not work with Paravent. Remove it, and build each site on its own.",
    ),
}
_OFFLINE = Text(
    fr="le plugin offline est ignoré : le site fonctionne hors ligne après une première visite, mais ne s'ouvre pas "
    "depuis le disque. Retirez ce plugin.",
    en="the offline plugin is ignored: the site works offline after a first visit, but does not open from the disk. "
    "Remove this plugin.",
)
_SEARCH = Text(
    fr="les options du plugin search sont ignorées, car Paravent a sa propre recherche. Retirez ce plugin.",
    en="the search plugin's options are ignored, since Paravent has its own search. Remove this plugin.",
)
_THEME = Text(
    fr="le thème {name} est ignoré : Paravent repose sur Material. Écrivez name: material.",
    en="the theme {name} is ignored: Paravent is built on Material. Write name: material.",
)
_FEATURES = Text(
    fr="ces fonctions de Material sont ignorées, car Paravent a son propre menu et son propre script : {names}. "
    "Retirez-les de theme.features.",
    en="these features of Material are ignored, since Paravent has its own menu and script: {names}. "
    "Remove them from theme.features.",
)
_FONT = Text(
    fr="theme.font est ignoré, car ces polices viennent d'un autre site. Déclarez les vôtres dans extra_css.",
    en="theme.font is ignored, since those fonts come from another site. Declare your own in extra_css.",
)
_COLOR = Text(
    fr="la couleur {name} est ignorée. Indiquez l'une de celles de Material, ou redéfinissez --pv-brand, --pv-day et "
    "--pv-night dans extra_css.",
    en="the color {name} is ignored. Name one of Material's, or redefine --pv-brand, --pv-day and --pv-night in "
    "extra_css.",
)
_EXTRA = Text(
    fr="extra.{name} est ignoré, car il dépend du script de Material. Retirez-le. Vous pouvez ajouter un script à "
    "extra_javascript.",
    en="extra.{name} is ignored, since it relies on Material's script. Remove it. A script of your own can go in "
    "extra_javascript.",
)
_ALTERNATE = Text(
    fr="extra.alternate est ignoré. Le bouton de langue suit le réglage languages ; pour un autre site, ajoutez "
    "son adresse à nav.",
    en="extra.alternate is ignored. The language switch follows the languages setting; for another site, add its "
    "address to nav.",
)
_OWN_BASE = Text(
    fr="ce gabarit remplacerait toute la page de Paravent. Renommez-le main.html, faites-lui étendre base.html, et "
    "n'y gardez que les blocs que vous modifiez.",
    en="this template would replace the whole of Paravent's page. Rename it main.html, have it extend base.html, and "
    "keep only the blocks that you change.",
)
_UNUSED_PARTIAL = Text(
    fr="ce gabarit est ignoré, car Paravent dessine lui-même cette partie de la page. Pour y ajouter quelque chose, "
    "redéfinissez le bloc announce, header ou site_nav dans main.html.",
    en="this template is ignored, since Paravent draws this part of the page itself. To add to it, override the "
    "block announce, header or site_nav in main.html.",
)
_UNUSED_PARTIALS = ("header", "search", "nav", "nav-item", "tabs", "tabs-item", "logo", "palette", "alternate", "top")
# Paravent does these, or something as good, whatever the settings say.
_GIVEN_FEATURES = (
    *("navigation.instant", "navigation.footer", "navigation.indexes", "navigation.prune", "navigation.tracking"),
    *("search.", "content.action.edit", "toc.follow"),
)


def check_settings(project: Project, faults: Faults) -> None:
    for name, problem in _REFUSED_PLUGINS.items():
        if name in project.plugins:
            raise BuildError(at(project.place("plugins", name), problem))
    theme = project.settings.get("theme") or {}
    theme = theme if isinstance(theme, dict) else {"name": theme}
    for keys, problem in _ignored(project, theme):
        faults.warn(Kind.SETTING, at(project.place(*keys), problem))
    if isinstance(folder := theme.get("custom_dir"), str):
        if (base := project.folder / folder / "base.html").is_file():
            raise BuildError(at(project.shown(base), _OWN_BASE))
        for name in _UNUSED_PARTIALS:
            if (partial := project.folder / folder / "partials" / f"{name}.html").is_file():
                faults.warn(Kind.SETTING, at(project.shown(partial), _UNUSED_PARTIAL))


def _ignored(project: Project, theme: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Text]]:
    if "offline" in project.plugins:
        yield ("plugins",), _OFFLINE
    if project.plugins.get("search"):
        yield ("plugins", "search"), _SEARCH
    if theme.get("name") not in (None, "material"):
        yield ("theme", "name"), _THEME.format(name=str(theme["name"]))
    features = theme["features"] if isinstance(theme.get("features"), list) else []
    if ignored := [name for name in map(str, features) if not name.startswith(_GIVEN_FEATURES)]:
        yield ("theme", "features"), _FEATURES.format(names=ignored)
    if theme.get("font"):
        yield ("theme", "font"), _FONT
    for name in palette_of(project).unknown:
        yield ("theme", "palette"), _COLOR.format(name=name)
    extra = project.settings["extra"] if isinstance(project.settings.get("extra"), dict) else {}
    for name in ("analytics", "consent", "version", "alternate"):
        if extra.get(name):
            yield ("extra", name), _ALTERNATE if name == "alternate" else _EXTRA.format(name=name)
