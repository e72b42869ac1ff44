"""Giving each entry its key: that of the row that it replaces, or a new one."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rules_core.errors import quoted
from rules_core.house_rules import row_problems
from rules_core.parsing import fold, slug
from rules_core.spreadsheets.entries import Entry
from rules_core.spreadsheets.sheets import Remark
from rules_core.tables import Row, Table
from rules_core.text import Text, stored, wordings

_NO_KEY = Text(
    fr="Ce nom ne permet pas de former une clé : ajoutez-y une lettre, ou ajoutez une colonne « Clé ».",
    en="No key can be made from this name: add a letter to it, or add a “Key” column.",
)
_RESERVED = Text(
    fr="La clé {key} désigne déjà autre chose sur ce site : choisissez-en une autre.",
    en="The key {key} already stands for something else on this site: choose another.",
)
_SAME_NAME = Text(
    fr="Ce nom figure déjà à la ligne {row} de {source}.", en="This name is already on row {row} of {source}."
)
_NEARLY_SAME_NAME = Text(
    fr="Ce nom se confond avec {name}, à la ligne {row} de {source}. Renommez l'un des deux.",
    en="This name cannot be told from {name}, on row {row} of {source}. Rename one of them.",
)
_SAME_KEY = Text(
    fr="La ligne {row} de {source} a déjà la clé {key}.", en="Row {row} of {source} already has the key {key}."
)
_NAME_TAKEN = Text(
    fr="Ce nom est déjà celui d'une autre ligne, alors que celle-ci remplace « {name} ».",
    en="This name belongs to another row, but this one replaces “{name}”.",
)
_REPLACES = Text(fr="Cette ligne remplace « {name} ».", en="This row replaces “{name}”.")


class Matcher:
    """Makes rows of all the entries for one table, as it is played so far. No new row gets a `reserved` key."""

    def __init__(
        self, table: Table[Any], reserved: Collection[str], problems: list[Remark], warnings: list[Remark]
    ) -> None:
        self._table, self._reserved = table, reserved
        self._problems, self._warnings = problems, warnings
        self._by_key: dict[str, Row] = {row.key: row for row in table}
        self._by_name: dict[str, list[Row]] = {}
        self._keys_read: dict[str, Entry] = {}
        self._names_read: dict[str, Entry] = {}

    def rows(self, entries: Sequence[Entry]) -> Iterator[Row]:
        # A row that is replaced by its key gives up its name, which another may take.
        claimed = set(map(self._given_key, entries))
        for row in self._table:
            if row.key not in claimed:
                for folded in _folded(row.name):
                    self._by_name.setdefault(folded, []).append(row)
        for entry in entries:
            name, refusals = entry.values.get("name"), len(self._problems)
            key = self._key(entry, name) if name else ""
            made = self._checked(entry, key, self._name(entry, name, key) if name else None)
            if made and len(self._problems) == refusals:
                yield made

    def _given_key(self, entry: Entry) -> str:
        given = entry.values.get("key")
        if not given or given.en in self._by_key:
            return given.en if given else ""
        return "_".join(map(slug, given.en.split("_")))

    def _key(self, entry: Entry, name: Text) -> str:
        names = _folded(name)
        namesakes = list({row.key: row for each in names for row in self._by_name.get(each, ())}.values())
        given = self._given_key(entry)
        made = slug(name.en) and self._table.key_prefix + slug(name.en)
        key = given if given in self._by_key or not namesakes else namesakes[0].key
        key = key or made
        twin = next((self._names_read[each] for each in names if self._is_repeated(each, key)), None)
        if twin:
            self._refuse(entry, "name", _SAME_NAME.format(row=str(twin.line.number), source=twin.sheet.source))
        elif twin := self._keys_read.get(key):
            other = quoted(twin.values["name"].en)
            message = _SAME_KEY if given else _NEARLY_SAME_NAME
            where = {"row": str(twin.line.number), "source": twin.sheet.source}
            self._refuse(entry, "key", message.format(key=quoted(key), name=other, **where))
        elif any(row.key != key for row in namesakes):
            self._refuse(entry, "name", _NAME_TAKEN.format(name=self._by_key[key]))
        elif not key:
            self._refuse(entry, "name", _NO_KEY)
        elif key in self._reserved and key not in self._by_key:
            self._refuse(entry, "key", _RESERVED.format(key=quoted(key)))
        elif key in self._by_key and key != given and (given or not namesakes):
            # The author may not have meant to replace this row.
            self._warnings.append(entry.remark("key", _REPLACES.format(name=self._by_key[key])))
        self._names_read |= {each: self._names_read.get(each, entry) for each in names}
        if key:
            self._keys_read.setdefault(key, entry)
        return key

    def _is_repeated(self, name: str, key: str) -> bool:
        """Two rows of the table itself may share a name, and must read back."""
        if name not in self._names_read:
            return False
        pair = [self._by_key.get(each) for each in (key, self._given_key(self._names_read[name]))]
        return pair[0] is pair[1] or not all(row and name in _folded(row.name) for row in pair)

    def _name(self, entry: Entry, name: Text, key: str) -> Text:
        """A replaced row keeps its spelling and its translation, unless it is renamed."""
        if key not in self._by_key:
            return name
        old = self._by_key[key].name
        if {fold(name.fr), fold(name.en)} <= set(_folded(old)):
            return old
        # A row with one name has no translation: what a column for it still holds is the name from before.
        languages = {heading.lang for heading in entry.header.headings if heading.column.name == "name"}
        if old.fr == old.en and None in languages and any(lang and stored(name)[lang] == old.en for lang in languages):
            return Text.verbatim(name.en if name.fr == old.fr else name.fr)
        pairs = zip(stored(old).values(), stored(name).values(), strict=True)
        return Text.verbatim(*(was if fold(was) == fold(now) else now for was, now in pairs))

    def _checked(self, entry: Entry, key: str, name: Text | None) -> Row | None:
        table = self._table
        read = {column.name: entry.values[column.name] for column in table.columns if column.name in entry.values}

        def completed_from(model: Row | None) -> Row:
            values = {column.name: getattr(model, column.name, None) for column in table.columns} | read
            row: Row = table.row_type(key=key or "key", name=name or table.title, **values, house_rule=True)
            return row

        models = table.rows or (None,)
        row = completed_from(models[0])
        problems = list(row_problems(table, row))
        if len(read) < len(table.columns):
            # Only what is wrong whatever the unread cells turn out to hold.
            others = list(row_problems(table, completed_from(models[-1])))
            problems = [each for each in problems if each in others and each[0] in entry.values]
        if any(column == "name" for column, _ in problems):
            problems = [each for each in problems if each[0] != "key"]
        for column, message in problems:
            self._refuse(entry, column, message)
        return row if key and name and not problems and len(read) == len(table.columns) else None

    def _refuse(self, entry: Entry, column: str, message: Text) -> None:
        self._problems.append(entry.remark(column, message))


def _folded(name: Text) -> list[str]:
    return list(dict.fromkeys(map(fold, wordings(name))))
