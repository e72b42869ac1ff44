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
    "contents": Text(fr="Table des matières", en="Table of contents"),
    "skip": Text(fr="Aller au contenu", en="Skip to content"),
    "edit": Text(fr="Modifier cette page", en="Edit this page"),
    "language": Text(fr="Changer de langue", en="Change language"),
    "sources": Text(fr="Sources et droits", en="Sources and rights"),
    "made_with": Text(
        fr="Réalisé avec Paravent et Material for MkDocs.", en="Made with Paravent and Material for MkDocs."
    ),
    "description": Text(
        fr="Règles, tables et calculateurs à consulter en pleine partie.",
        en="Rules, tables and calculators to consult in the middle of a game.",
    ),
}

# Translators: {language} is a language's name as a dictionary has it, so word the sentence to take that form.
UNTRANSLATED = Text(
    fr="Cette page n'est pas encore traduite : la voici en {language}.",
    en="This page is not translated yet: here it is in {language}.",
)
