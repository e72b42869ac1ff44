"""Small invented sites in Polish, Japanese and Arabic, and a pseudo-language that shows what escapes translation."""

import re
import string

from babel.messages.pofile import read_po, write_po

from tests.support.sites import paravent, write_files

# Bulgarian, in a made-up region, gives it two plural forms and a Cyrillic word for "and".
PSEUDO = "bg-XA"
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_DISGUISE = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(\{\w+(?::[^{}|]*)?\}|\{\w+:|`[^`]*`|\]\([^)]*\))")

_RULES = """\
from dataclasses import dataclass

from rules_core import Column, Quantity, Row, RuleSet, Table, Term, Text, csv_rows
from site_calculators import Answer, Figure, Integer, Number, RowChoice, Step, calculator

RULE_SET = RuleSet(
    "hoard",
    Text(fr="Trésors", en="Hoards"),
    Text(fr="Des dragons et de l'or.", en="Dragons and gold."),
    Text(fr="Un jeu inventé", en="An invented game"),
    Text(fr="Domaine public", en="Public domain"),
)


@dataclass(frozen=True)
class Dragon(Row):
    greed: float


DRAGONS = Table(
    "dragons",
    Text(fr="Dragons", en="Dragons"),
    Text(fr="Dragon", en="Dragon"),
    (Column("greed", Text(fr="Avidité", en="Greed"), Quantity(decimal=True)),),
    csv_rows(Dragon, __name__, "dragons.csv"),
    extensible=True,
)
HOARD = Term("hoard", Text(fr="trésor", en="hoard"), Text(fr="L'or d'un dragon.", en="A dragon's gold."), "counting")


def weigh(dragon, sacks, weight):
    return sacks * weight * dragon.greed


@calculator(
    "hoard",
    title=Text(fr="Compter le trésor", en="Count the hoard"),
    rule="counting",
    runs=[weigh],
    fields=[
        RowChoice("dragon", Text(fr="Dragon", en="Dragon"), "green", tables=[DRAGONS]),
        Integer("sacks", Text(fr="Sacs", en="Sacks"), 5, maximum=100_000),
        Number("weight", Text(fr="Poids", en="Weight"), 1.125, maximum=100_000),
    ],
)
def count(dragon, sacks, weight):
    # Translators: a sack is a bag of gold.
    verdict = Text(fr="{dragon} garde {n} {n:sac|sacs}.", en="{dragon} keeps {n} {n:sack|sacks}.")
    total = Text(fr="Le tout pèse {total}.", en="It all weighs {total}.")
    return Answer(
        verdict.format(dragon=dragon, n=sacks),
        figures=[Figure("total", weigh(dragon, sacks, weight), Text(fr="Poids total", en="Total weight"))],
        steps=[Step(total.format(total=weigh(dragon, sacks, weight)), "counting")],
    )
"""

_PAGES = {
    "en": ("Dragon hoards", "Counting", "Dragons sleep on their gold, and wake on 2d6+1."),
    "fr": ("Trésors de dragons", "Compter", "Les dragons dorment sur leur or, et s'éveillent sur 2d6+1."),
    "de": ("Drachenhorte", "Zählen", "Drachen schlafen auf ihrem Gold und erwachen bei 2d6+1."),
    "pl": ("Smocze skarby", "Liczenie", "Smoki śpią na złocie i budzą się po rzucie 2d6+1."),
    "ja": ("竜の財宝", "数え方", "竜は黄金の上で眠り、2d6+1で目を覚まします。"),
    "ar": ("كنوز التنانين", "العد", "تنام التنانين على الذهب وتستيقظ عند رمي 2d6+1."),
}
_VERDICT = "{dragon} keeps {n} {n:sack|sacks}."
_ENGLISH = (_VERDICT, "Count the hoard", "Sacks", "Greed", "Green dragon", "Search", "hoard")
TRANSLATED = {
    lang: dict(zip(_ENGLISH, wordings, strict=True))
    for lang, wordings in {
        "de": (
            "{dragon} hütet {n} {n:Sack|Säcke}.",
            *("Hort zählen", "Säcke", "Gier", "Grüner Drache", "Suche", "Hort"),
        ),
        "pl": (
            "{dragon} ma {n} {n:worek|worki|worków}.",
            *("Policz skarb", "Worki", "Chciwość", "Zielony smok", "Szukaj", "skarb"),
        ),
        "ja": ("{n}袋を{dragon}が守ります。", "財宝を数える", "袋の数", "強欲", "緑の竜", "検索", "財宝"),
        "ar": (
            "يحرس {dragon} {n:لا أكياس|كيسًا واحدًا|كيسين|# أكياس|# كيسًا|# كيس}.",
            *("احسب الكنز", "الأكياس", "الجشع", "التنين الأخضر", "بحث", "كنز"),
        ),
    }.items()
}


def _settings(languages, rule_sets, more):
    lines = [f"languages: [{', '.join(languages)}]", f"rule_sets: [{rule_sets}]", *more]
    return "site_name: 龍\nplugins:\n  - paravent:\n" + "".join(f"      {line}\n" for line in lines)


def dragon_site(folder, languages, *settings):
    """A game with a table, a term and a calculator, and its page at hoard/. Only `TRANSLATED` is translated."""
    files = {
        "mkdocs.yml": _settings(languages, "hoard", settings),
        "hoard/__init__.py": _RULES,
        "hoard/dragons.csv": "key,name.fr,name.en,greed\n"
        "green,Dragon vert,Green dragon,1\nred,Dragon rouge,Red dragon,2.5\n",
    }
    for lang in languages:
        title, heading, text = _PAGES.get(lang) or map(disguised, _PAGES["en"])
        macros = '{{ calculator("hoard") }}\n\n{{ table("dragons") }}\n'
        files[f"docs/{lang}/hoard/index.md"] = f"# {title}\n\n## {heading} {{#counting}}\n\n{text}\n\n{macros}"
        if lang in TRANSLATED:
            files[f"locales/{lang}.po"] = po_text(TRANSLATED[lang])
    return write_files(folder, files)


def shipped_rules_site(folder, languages, *settings):
    """The four shipped rule sets, with no page of its own."""
    (folder / "docs").mkdir(parents=True)
    return write_files(folder, {"mkdocs.yml": _settings(languages, "vehicles, rigger, actions, structures", settings)})


def po_text(translations):
    return "".join(f'msgid "{english}"\nmsgstr "{wording}"\n\n' for english, wording in translations.items())


def disguised(english):
    """In Cyrillic letters, so that any Latin word on a page has escaped translation."""
    return "".join(each if at % 2 else each.translate(_DISGUISE) for at, each in enumerate(_KEPT.split(english)))


def read_catalog(site, lang):
    with (site / f"locales/{lang}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def translate_all(site, lang=PSEUDO, wording=disguised):
    """Write the language's file, and fill every entry from its English."""
    paravent("translate", lang, cwd=site)
    catalog = read_catalog(site, lang)
    for entry in catalog:
        if entry.id:
            entry.string = wording(entry.id)
            entry.flags.clear()
    with (site / f"locales/{lang}.po").open("wb") as file:
        write_po(file, catalog)
