"""What a rule set declares beside its tables and rules.

Nothing is registered by hand. The build finds every `Declaration` that stands at the top level of
one of a rule set's modules, alone or in a tuple.
"""

from dataclasses import dataclass, field
from enum import Enum

from rules_core.text import Text


class Declaration:
    """Something that pages and links refer to by its id."""

    id: str


@dataclass(frozen=True)
class RuleSet(Declaration):
    """A rule set's identity. Its id is also the folder of its pages.

    `accent` is its color, such as "#2b62a8". `emblem` names an SVG file in its folder.
    """

    id: str
    title: Text
    description: Text
    game: Text
    rights: Text
    accent: str | None = field(default=None, kw_only=True)
    emblem: str | None = field(default=None, kw_only=True)


class NoteKind(Enum):
    SUPPLEMENT = "supplement"
    RULING = "ruling"
    CORRECTION = "correction"
    VARIANT = "variant"

    @property
    def text(self) -> Text:
        return _NOTE_KINDS[self][0]

    @property
    def meaning(self) -> Text:
        return _NOTE_KINDS[self][1]


_NOTE_KINDS = {
    NoteKind.SUPPLEMENT: (
        Text(fr="Complément", en="Supplement"),
        Text(
            fr="Ce qu'il manque à la règle de base pour être jouée. Le complément vient du jeu publié, "
            "par l'intermédiaire de références communautaires, et n'a pas été vérifié dans le livre.",
            en="What the base rule lacks to be playable. It comes from the published game by way of "
            "community references, and has not been checked against the book.",
        ),
    ),
    NoteKind.RULING: (
        Text(fr="Arbitrage", en="Ruling"),
        Text(
            fr="La lecture que retient ce site, là où la règle de base se tait ou prête à confusion.",
            en="How this site reads a base rule that says nothing, or that can be read two ways.",
        ),
    ),
    NoteKind.CORRECTION: (
        Text(fr="Correction", en="Correction"),
        Text(
            fr="La réparation d'un passage manifestement altéré du texte de base.",
            en="The repair of a passage that is plainly corrupt in the base text.",
        ),
    ),
    NoteKind.VARIANT: (
        Text(fr="Variante", en="Variant"),
        Text(
            fr="Un point sur lequel le jeu publié s'écarte de la règle de base. "
            "Les calculateurs ne l'appliquent jamais.",
            en="A point on which the published game departs from the base rule. The calculators never apply it.",
        ),
    ),
}


@dataclass(frozen=True)
class Note(Declaration):
    """An addition to the base rule, shown beside it and linked from answers that rely on it."""

    id: str
    kind: NoteKind
    title: Text
    text: Text

    @property
    def label(self) -> Text:
        """How an answer refers to it."""
        return Text(fr="{kind} : {title}", en="{kind}: {title}").format(kind=self.kind, title=self.title)


@dataclass(frozen=True)
class Term(Declaration):
    """A glossary entry. `rule` is the id of the heading that explains it.

    `synonyms` are the other words that players use, in either language. Search knows them.
    """

    id: str
    name: Text
    definition: Text
    rule: str
    abbreviation: Text | None = None
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reminder(Declaration):
    """One rule in a sentence or two, for the printed summary. Its id is that of the rule's heading."""

    id: str
    title: Text
    text: Text
