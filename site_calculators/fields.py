"""A calculator's inputs. Each kind reads typed text, and says what it accepts."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple, Self, TypedDict, Unpack

from rules_core.dice import HIGHEST_TOTAL, MOST_DICE, MOST_FACES, parse_dice
from rules_core.errors import InputError, ParaventError, quoted
from rules_core.house_rules import HouseRules
from rules_core.languages import Language, locale_of
from rules_core.parsing import fold, parse_integer, parse_number, parse_yes_no, plain_figures, unambiguous
from rules_core.tables import Row, Table, json_value
from rules_core.text import DASH, Text, as_text, wordings
from site_calculators.picked import row_or_value

Values = Mapping[str, Any]
Keypad = Literal["text", "numeric", "decimal"]


class FieldOptions(TypedDict, total=False):
    hint: Text
    """A short line under the control."""
    unit: Text
    term: str
    """The glossary entry that explains it."""
    when: Callable[[Values], bool]
    """Whether it applies, given the other inputs. If not, it is hidden and keeps its value."""
    carried: bool
    """Never shown: a link or a role gives its value. The calculator's function need not take it."""
    kept: bool
    """For the rest of a run or a fight, any input of this name that is also `kept` opens on its last value."""
    always_asked: bool
    """A fight shows it even when its value is known, since it is decided anew at each test."""
    rollable: bool
    """It has a Roll button: see `Answer.rolls`."""
    synonyms: Sequence[str]
    """What else a question may call it, beside its label and its term's names."""
    other_units: Mapping[str, float]
    """Units that a question may use in place of `unit`, and how many of `unit` each is worth."""
    other_values: Mapping[str, object]
    """Words that a question may use in place of a figure, and the value that each stands for."""
    asked: bool
    """With False, a question never gives it."""
    doubt: Callable[[str], "Doubt | None"]
    """Takes what was typed, and tells if it more likely means another value."""


class Doubt(NamedTuple):
    """What a typed value more likely means. A form offers `value`, and a question takes it. Both say `why`."""

    value: object
    why: Text
    shown: Text | None = None


class Option(NamedTuple):
    """One entry of a list to pick from."""

    value: str
    label: Text
    group: Text | None = None
    house_rule: bool = False
    row: str | None = None
    """The key that links carry in place of `value`."""


class Field:
    """An input. With a `default` of None it is optional, and may be left empty.

    A new kind of input overrides `parse` and `accepts`.
    """

    kind: str = "text"
    keypad: Keypad = "text"
    tables: tuple[Table[Any], ...] = ()
    """The tables whose rows can fill it."""

    def __init__(self, name: str, label: Text, default: object, **options: Unpack[FieldOptions]) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.options = self._known(options)

    def but(self, default: object = ..., label: Text | None = None, **options: Unpack[FieldOptions]) -> Self:
        """The same input for another form, with another default, another label or other options."""
        # The browser starts sooner without the module `copy`.
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other.default = self.default if default is ... else default
        other.label = label or self.label
        other.options = self.options | self._known(options)
        return other

    def _known(self, options: FieldOptions) -> FieldOptions:
        for name in options:
            if name not in FieldOptions.__optional_keys__ and not _reads_option(type(self), name):
                problem = Text(
                    fr="le champ {field} n'a pas d'option {name}. Les options communes sont {known}.",
                    en="the field {field} has no option {name}. The common options are {known}.",
                )
                known = sorted(FieldOptions.__optional_keys__)
                raise ParaventError(problem.format(field=quoted(self.name), name=quoted(name), known=known))
        return options

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        raise NotImplementedError

    def accepts(self, house: HouseRules) -> Text:
        """What may be typed, worded to follow "expected"."""
        raise NotImplementedError

    def choices(self, house: HouseRules) -> list[Option]:
        """What there is to pick from, if anything."""
        return []

    def from_row(self, row: Row) -> object:
        """The value that a row of one of its tables gives it, or None if that row does not fit."""
        return None

    def display(self, value: object, lang: Language) -> str:
        """A value as it stands in the form."""
        return link_text(value)

    def worded(self, value: object) -> Text:
        """A value as it stands in a sentence."""
        can_be_written = isinstance(value, int | float | tuple) or hasattr(value, "text")
        return DASH if value is None else as_text(value if can_be_written else str(value))


def _reads_option(kind: type, name: str) -> bool:
    """An author's own kind of field may have options of its own, which its methods then name."""
    own = (base for base in kind.__mro__ if not base.__module__.startswith("site_calculators."))
    methods = (getattr(each, "fget", each) for base in own for each in vars(base).values())
    return any(name in method.__code__.co_consts for method in methods if hasattr(method, "__code__"))


RowInputs = Callable[[Any], Mapping[str, object] | None]


def inputs_from_row(
    from_rows: Mapping[Table[Any], RowInputs], fields: Iterable[Field], table: Table[Any], row: Row
) -> Mapping[str, object] | None:
    """The inputs that a table's row gives: as `from_rows` says, or else through the first field that lists it."""
    for source, inputs in from_rows.items():
        if source.id == table.id:
            return inputs(row)
    for field in fields:
        if any(source.id == table.id for source in field.tables) and not field.options.get("carried"):
            value = field.from_row(row)
            return None if value is None else {field.name: value}
    return None


def as_typed(inputs: Mapping[str, object]) -> dict[str, str]:
    return {name: link_text(value) for name, value in inputs.items()}


def link_text(value: object) -> str:
    """A value as it stands in a link or on the command line: the same in every language."""
    data = json_value(row_or_value(value))
    if isinstance(data, bool):
        return str(data).lower()
    if isinstance(data, list):
        return ",".join(map(str, data))
    if isinstance(data, float):
        return unambiguous(f"{data:.12f}".rstrip("0").rstrip("."))
    return "" if data is None else str(data)


class Number(Field):
    """A number within a range, decimals allowed."""

    kind = "number"
    keypad: Keypad = "decimal"

    def __init__(
        self,
        name: str,
        label: Text,
        default: float | None,
        *,
        minimum: float = 0,
        maximum: float,
        **options: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, default, **options)
        self.minimum = minimum
        self.maximum = maximum

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        return self._in_range(parse_number(typed, lang), typed)

    def accepts(self, house: HouseRules) -> Text:
        return self._range(Text(fr="un nombre de {low} à {high}", en="a number from {low} to {high}"))

    def display(self, value: object, lang: Language) -> str:
        whole, point, fraction = link_text(value).partition(".")
        return whole + (point and locale_of(lang).decimal + fraction.rstrip("0"))

    def _range(self, wording: Text) -> Text:
        return wording.format(low=self.minimum, high=self.maximum)

    def _in_range(self, number: float, typed: str) -> float:
        if not self.minimum <= number <= self.maximum:
            raise InputError(
                Text(fr="{typed} est hors limites.", en="{typed} is out of range.").format(typed=quoted(typed))
            )
        return number


_WHOLE_NUMBER = Text(fr="un nombre entier de {low} à {high}", en="a whole number from {low} to {high}")


class Integer(Number):
    """A whole number within a range."""

    kind = "integer"
    keypad = "numeric"

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        return self._in_range(parse_integer(typed, lang), typed)

    def accepts(self, house: HouseRules) -> Text:
        return self._range(_WHOLE_NUMBER)


class IntegerList(Number):
    """Whole numbers split by commas, spaces or slashes, as a tuple."""

    kind = "list"
    keypad = "text"

    def __init__(
        self,
        name: str,
        label: Text,
        default: tuple[int, ...] | None,
        *,
        minimum: int = 0,
        maximum: int,
        longest: int = 50,
        **options: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, None, minimum=minimum, maximum=maximum, **options)
        self.default = default
        self.longest = longest

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        if found := _THOUSANDS.search(plain_figures(typed)):
            doubt = Text(
                fr="{typed} peut être un seul nombre ou plusieurs : n'y séparez pas les milliers, et mettez une "
                "virgule entre deux nombres.",
                en="{typed} could be one number or several: leave thousands unbroken, and put a comma between numbers.",
            )
            raise InputError(doubt.format(typed=quoted(found[0])))
        return tuple(self._in_range(parse_integer(item), item) for item in _items(plain_figures(typed), self.longest))

    def accepts(self, house: HouseRules) -> Text:
        return Text(
            fr="des nombres entiers de {low} à {high}, séparés par des virgules ou des espaces ({n} au plus)",
            en="whole numbers from {low} to {high}, split by commas or spaces (at most {n})",
        ).format(low=self.minimum, high=self.maximum, n=self.longest)

    def display(self, value: object, lang: Language) -> str:
        return link_text(value).replace(",", ", ")


_THOUSANDS = re.compile(r"(?<!\d)[1-9]\d{0,2}(?: \d{3}|,0\d\d)+(?!\d)")


def _items(typed: str, longest: int) -> list[str]:
    items = re.findall(r"[^,;/ ]+", typed)
    if not 0 < len(items) <= longest:
        count = Text(fr="La liste compte {n} {n:nombre|nombres}.", en="The list has {n} {n:number|numbers}.")
        raise InputError(count.format(n=len(items)))
    return items


class RolledDice(Number):
    """Dice that were rolled at the table: each die, or their sum. It is optional, and has a Roll button.

    Its value is a tuple, or a number if `longest` is 1. "6+3" counts as one number, such as a die that was
    rolled again. `Dice.read` checks the numbers against the dice.
    """

    def __init__(
        self,
        name: str,
        label: Text,
        *,
        minimum: int = -MOST_DICE * MOST_FACES,
        maximum: int = MOST_DICE * MOST_FACES,
        longest: int = MOST_DICE,
        **options: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, None, minimum=minimum, maximum=maximum, **options)
        self.options.setdefault("rollable", not options.get("carried"))
        self.options.setdefault("hint", _THE_DIE if longest == 1 else _EACH_DIE)
        self.longest = longest
        self.kind, self.keypad = ("integer", "numeric") if longest == 1 else ("list", "text")

    @classmethod
    def one_die(cls, name: str, label: Text, faces: int, **options: Unpack[FieldOptions]) -> Self:
        """What a single die shows. `label` may hold `{faces}`."""
        return cls(name, label.format(faces=faces), minimum=1, maximum=faces, longest=1, **options)

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        items = _items(re.sub(r"(?<=\d) ?\+ ?(?=\d)", "+", plain_figures(typed)), self.longest)
        numbers = tuple(self._in_range(sum(map(parse_integer, re.split(r"(?<=\d)\+", item))), item) for item in items)
        return numbers[0] if self.longest == 1 else numbers

    def accepts(self, house: HouseRules) -> Text:
        if self.longest == 1:
            return self._range(_WHOLE_NUMBER)
        return Text(
            fr="ce que montrent les dés, avec une virgule ou une espace entre deux dés ({n} au plus)",
            en="what the dice show, with a comma or a space between two dice (at most {n})",
        ).format(n=self.longest)

    def display(self, value: object, lang: Language) -> str:
        return link_text(value).replace(",", ", ")


_THE_DIE = Text(fr="Facultatif : le dé seul, sans bonus.", en="Optional: the die alone, with no bonus.")
_EACH_DIE = Text(
    fr="Facultatif : chaque dé ou leur somme, sans bonus.", en="Optional: each die or their sum, with no bonus."
)


class FreeText(Field):
    """A line of the reader's own words, as a `str`. Wherever it is shown, it stays text."""

    def __init__(
        self, name: str, label: Text, default: str | None = None, *, longest: int = 200, **options: Unpack[FieldOptions]
    ) -> None:
        super().__init__(name, label, default, **options)
        self.longest = longest

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        # A lone surrogate, which JSON can hold, could not be written to a link.
        words = " ".join(typed.encode("utf-8", "replace").decode().split())
        if len(words) > self.longest:
            count = Text(fr="Ce texte compte {n} caractères.", en="This text has {n} characters.")
            raise InputError(count.format(n=len(words)))
        return words

    def accepts(self, house: HouseRules) -> Text:
        return Text(fr="un texte de {n} caractères au plus", en="text of at most {n} characters").format(n=self.longest)


class YesNo(Field):
    kind = "boolean"

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        return parse_yes_no(typed)

    def accepts(self, house: HouseRules) -> Text:
        return Text(fr="oui ou non", en="yes or no")


class DiceField(Field):
    """A number or a dice expression with no target, as `Dice`. Its default is text, such as "2d6+3"."""

    kind = "dice"

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        return parse_dice(typed)

    def accepts(self, house: HouseRules) -> Text:
        return Text(
            fr="un nombre ou des dés, comme 2d6+3 (au plus {dice} dés, {faces} faces et un total de {total})",
            en="a number or dice, such as 2d6+3 (at most {dice} dice, {faces} faces and a total of {total})",
        ).format(dice=MOST_DICE, faces=MOST_FACES, total=HIGHEST_TOTAL)


class Choice(Field):
    """One of a few values: an Enum whose members have a `.text`, or a mapping from value to label.

    With `buttons`, all the values are on show, as radio buttons.
    """

    kind = "choice"

    def __init__(
        self,
        name: str,
        label: Text,
        default: object,
        *,
        among: Mapping[Any, Text] | Iterable[Enum],
        buttons: bool = False,
        **options: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, default, **options)
        self.labels = dict(among) if isinstance(among, Mapping) else {item: as_text(item) for item in among}
        self.buttons = buttons

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        word = fold(typed)
        by_label = {fold(each): value for value, label in self.labels.items() for each in wordings(label)}
        known = by_label | {fold(link_text(value)): value for value in self.labels}
        if word not in known:
            raise unknown_choice(typed)
        return known[word]

    def accepts(self, house: HouseRules) -> Text:
        values = [option.value for option in self.choices(house)]
        return as_text(values if len(values) <= _MOST_LISTED else [*values[:_MOST_LISTED], "…"], "or")

    def choices(self, house: HouseRules) -> list[Option]:
        return [Option(link_text(value), label.capitalized()) for value, label in self.labels.items()]

    def worded(self, value: object) -> Text:
        return self.labels.get(value) or super().worded(value)


_MOST_LISTED = 40


def unknown_choice(typed: str) -> InputError:
    return InputError(
        Text(fr="{typed} ne fait pas partie des choix.", en="{typed} is not one of the choices.").format(
            typed=quoted(typed)
        )
    )
