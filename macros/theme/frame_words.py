"""The words that the templates show."""

from rules_core.text import Text

THEME_WORDS = {
    "menu": Text.of("Menu"),
    "pages": Text.of("Pages"),
    "search": Text(fr="Rechercher", en="Search"),
    "tools": Text(fr="Outils", en="Tools"),
    "dice": Text(fr="Dés", en="Dice"),
    "screen": Text(fr="Écran", en="Screen"),
    "dark": Text(fr="Thème sombre", en="Dark theme"),
    "previous": Text(fr="Page précédente", en="Previous page"),
    "next": Text(fr="Page suivante", en="Next page"),
    "neighbors": Text(fr="Pages voisines", en="Neighboring pages"),
    "on_this_page": Text(fr="Sur cette page", en="On this page"),
    "untranslated": Text(
        fr="Cette page n'est pas encore traduite : la voici en anglais.",
        en="This page is not translated yet: here it is in French.",
    ),
    "sources": Text(fr="Sources et droits", en="Sources and rights"),
    "made_with": Text(
        fr="Réalisé avec Paravent et Material for MkDocs.", en="Made with Paravent and Material for MkDocs."
    ),
    "description": Text(
        fr="Règles, tables et calculateurs à consulter en pleine partie.",
        en="Rules, tables and calculators to consult in the middle of a game.",
    ),
}

LANGUAGE_NAMES = Text(fr="Français", en="English")
