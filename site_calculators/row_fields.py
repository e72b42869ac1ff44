"""Inputs that come from a table's rows, house rules included."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Unpack

from rules_core.collection_tables import collection
from rules_core.errors import InputError
from rules_core.house_rules import HouseRules
from rules_core.languages import Language
from rules_core.parsing import fold
from rules_core.tables import Row, Table
from rules_core.text import Text, wordings
from site_calculators.fields import Choice, FieldOptions, Integer, Option, link_text
from site_calculators.picked import Picked, picked


def _table(table: Table[Any] | str) -> Table[Any]:
    return collection(table) if isinstance(table, str) else table


class RowChoice(Choice):
    """A row of one or more tables, among which a collection may go by its id. Its default is a key.

    - `fits` leaves out the rows that the calculator has no use for.
    - `extra` adds values that are in no table: rows, or plain keys such as "custom", with their labels.
    - `row_label` names a row in the list, where its own name would be ambiguous.
    """

    kind = "row"

    def __init__(
        self,
        name: str,
        label: Text,
        default: str | None,
        *,
        tables: Sequence[Table[Any] | str],
        fits: Callable[[Any], bool] = lambda row: True,
        extra: Mapping[Any, Text] | None = None,
        row_label: Callable[[Any], Text] = lambda row: row.name,
        **options: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, default, among=extra or {}, **options)
        self.tables = tuple(map(_table, [tables] if isinstance(tables, str) else tables))
        self.fits = fits
        self.row_label = row_label

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        found = [house.apply(table).find(typed) for table in self.tables]
        rows = [row for row in found if row and self.fits(row)]
        if len(rows) > 1:
            raise InputError(
                Text(fr="Ce nom peut désigner {keys:or}.", en="This name could mean {keys:or}.").format(
                    keys=[row.key for row in rows]
                )
            )
        if rows:
            return rows[0]
        try:
            return super().parse(typed, lang, house)
        except InputError:
            # Last, since it reads every row: the name as the list shows it.
            for option in self.choices(house):
                if fold(typed) in map(fold, wordings(option.label)):
                    return self.parse(option.value, lang, house)
            raise

    def choices(self, house: HouseRules) -> list[Option]:
        rows = [
            Option(row.key, self.row_label(row), table.title if len(self.tables) > 1 else None, row.house_rule)
            for table in self.tables
            for row in house.apply(table)
            if self.fits(row)
        ]
        return rows + super().choices(house)

    def from_row(self, row: Row) -> object:
        return row if self.fits(row) else None

    def worded(self, value: object) -> Text:
        return self.row_label(value) if isinstance(value, Row) else super().worded(value)


class PickedInteger(Integer):
    """A whole number, typed or picked from a table's column. A row's key stands for its value."""

    def __init__(
        self,
        name: str,
        label: Text,
        default: int,
        *,
        table: Table[Any] | str,
        column: str,
        minimum: int = 0,
        maximum: int,
        **options: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, default, minimum=minimum, maximum=maximum, **options)
        self.tables = (_table(table),)
        self.column = column

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        row = house.apply(self.tables[0]).find(typed) if any(map(str.isalpha, typed)) else None
        if not row:
            return super().parse(typed, lang, house)
        return picked(super().parse(link_text(getattr(row, self.column)), lang, house), row)

    def choices(self, house: HouseRules) -> list[Option]:
        label = Text.of("{row} ({value})")
        return [
            Option(
                str(value),
                label.format(row=row, value=value),
                house_rule=row.house_rule,
                row=row.key if isinstance(value, Picked) else None,
            )
            for row in house.apply(self.tables[0])
            if (value := self.from_row(row)) is not None
        ]

    def from_row(self, row: Row) -> object:
        number = getattr(row, self.column)
        return None if number is None else picked(number, row)
