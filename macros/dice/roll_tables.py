"""Telling which tables roll: their die, their entries, and the totals that have no entry or several."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from macros.dice.document import Cell, Row, Table
from macros.dice.ranges import Range, read_ranges, written
from rules_core.dice.notation import read_expression
from rules_core.errors import InputError, quoted
from rules_core.parsing import fold
from rules_core.text import Text
from site_calculators.dice.spotting import digit_dice, spot_dice

_Line = dict[int, Cell]

_HEADING_ROWS = 3
_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", digit_dice("66"))
_ANY_DIE = frozenset({"roll", "die", "dice", "die roll", "dice roll", "jet", "de", "des", "jet de de", "jet de des"})
_LONE_DIE = re.compile(r"1?d([0-9]{1,4})")
_ENDS_ON_ZERO = {"d10": 10, "d%": 100, "d100": 100, "d1000": 1000}

_GAP = Text(
    fr="la table {title} ({die}) n'a pas de ligne pour {totals}.",
    en="the table {title} ({die}) has no row for {totals}.",
)
_OVERLAP = Text(
    fr="la table {title} ({die}) a plusieurs lignes pour {totals}.",
    en="the table {title} ({die}) has more than one row for {totals}.",
)


class Entry(NamedTuple):
    """`cells` starts with the one that gives the ranges. `rows` is empty if other entries share them."""

    ranges: list[Range]
    cells: list[Cell]
    rows: list[Row]

    def holds(self, total: int) -> bool:
        return any(each.holds(total) for each in self.ranges)


@dataclass
class RollTable:
    """`die` is as the table names it, and `expression` is what to roll. `subject` heads its results."""

    title: str
    subject: str
    die: str
    expression: str
    headings: list[Cell]
    entries: list[Entry]

    def coverage(self) -> Counter[int]:
        """The number of entries for each total that can come up."""
        totals = _totals(self.expression)
        return Counter(total for entry in self.entries for total in totals if entry.holds(total))

    def faults(self) -> Iterator[Text]:
        covered, totals = self.coverage(), _totals(self.expression)
        gaps, overlaps = [n for n in totals if not covered[n]], [n for n in totals if covered[n] > 1]
        for fault, found in ((_GAP, gaps), (_OVERLAP, overlaps)):
            if found:
                title = quoted(self.title or self.subject or self.die)
                yield fault.format(title=title, die=self.die, totals=", ".join(written(found)))


def find_roll_tables(table: Table) -> list[RollTable]:
    """One, or several if they stand side by side or one under the other, and do not continue one another."""
    first = next((at for at, line in enumerate(table.grid(_HEADING_ROWS + 1)) if _ranges_in(line, 0)), None)
    if first is None:
        return []
    grid = table.grid()
    head, body, rows = grid[:first], grid[first:], table.rows[first:]
    if not _die_of(_heading(head, 0)) and not _may_be_a_die(table, head):
        return []
    breaks = [0, *_new_starts(body), len(body)]
    found = []
    for start, end in pairwise(breaks):
        # A row that opens a new start says what it is for, or repeats the headings.
        opening = body[start : start + 1] if start else head[-1:] if len(breaks) > 2 else []
        for each in _side_by_side(table, [*head, *opening], body[start:end], rows[start:end]):
            label = _heading(opening, 0)
            each.subject = label if label and not _die_of(label) else each.subject
            found.append(each)
    return found


def _new_starts(body: Sequence[_Line]) -> Iterator[int]:
    """The rows with no range, after which the totals start again."""
    lowest = _ranges_in(body[0], 0)[0].low
    for at, (line, following) in enumerate(pairwise(body)):
        if not _ranges_in(line, 0) and [each.low for each in _ranges_in(following, 0)[:1]] == [lowest]:
            yield at


def _side_by_side(table: Table, head: Sequence[_Line], body: Sequence[_Line], rows: Sequence[Row]) -> list[RollTable]:
    width = max(map(len, body))
    starts = [0]
    for column in range(1, width - 1):
        if _holds_dice(head, body, column, after=starts[-1]):
            starts.append(column)
    found: list[RollTable] = []
    for start in starts:
        # Dice that stand next to each other share the results that follow them.
        begin = next((column for column in range(start, width) if column not in starts), width)
        end = next((column for column in starts if column > begin), width)
        entries = _entries(body, rows if len(starts) == 1 else [], [start, *range(begin, end)])
        die, expression = _die_of(_heading(head, start)) or ("", "")
        subject = _heading(head, start if start + 1 in starts or start - 1 in starts else begin)
        part = RollTable(table.title, subject, die, expression, [ln[start] for ln in head if start in ln], entries)
        if found and start - 1 not in starts and _continues(found[-1], part):
            found[-1].entries += part.entries
            found[-1].headings += part.headings
        else:
            found.append(part)
    return [each for each in found if _settle_die(each, table.lead)]


def _ranges_in(line: _Line, column: int) -> list[Range]:
    cell = line.get(column)
    return read_ranges(cell.text) if cell and cell is not line.get(column - 1) else []


def _heading(head: Sequence[_Line], column: int) -> str:
    """Where an empty row stands for the heading that Markdown demands, the real one is below it."""
    texts = [line[column].text for line in reversed(head) if column in line and line[column].text]
    return next((text for text in texts if _die_of(text)), texts[0] if texts else "")


def _die_of(heading: str) -> tuple[str, str] | None:
    """The die as it is written, and its expression."""
    if _LONE_DIE.fullmatch(heading.lower()) or heading == "%":
        return heading, "d100" if heading == "%" else heading.lower()
    spots = list(spot_dice(heading))
    if len(spots) != 1 or not spots[0].whole:
        return None
    return heading[spots[0].start : spots[0].end], spots[0].expression


def _may_be_a_die(table: Table, head: Sequence[_Line]) -> bool:
    """Whether the first column may hold rolls though it names no die: its heading is empty or a word like "Roll"."""
    if heading := _heading(head, 0):
        return fold(heading) in _ANY_DIE
    return not any(cell.text for line in head for cell in line.values()) or any(spot_dice(table.lead))


def _holds_dice(head: Sequence[_Line], body: Sequence[_Line], column: int, after: int) -> bool:
    filled = [line for line in body if column in line and line[column].text.strip("-–— ")]
    if not filled or 2 * sum(bool(_ranges_in(line, column)) for line in filled) <= len(filled):
        return False
    heading = _heading(head, column)
    return bool(_die_of(heading)) or (column > after + 1 and heading in ("", _heading(head, 0)))


def _entries(body: Sequence[_Line], rows: Sequence[Row], columns: Sequence[int]) -> list[Entry]:
    entries: list[Entry] = []
    last: Entry | None = None
    for at, line in enumerate(body):
        cells = list(dict.fromkeys(line[column] for column in columns if column in line))
        key = line.get(columns[0])
        # A row with no range of its own goes on with the one above.
        if last and key and (key is last.cells[0] or (rows and not key.text and any(cell.text for cell in cells))):
            last.cells.extend(cell for cell in cells if cell not in last.cells)
            last.rows.extend(rows[at : at + 1])
        elif len(cells) > 1 and (ranges := _ranges_in(line, columns[0])):
            entries.append(last := Entry(ranges, cells, list(rows[at : at + 1])))
        else:
            last = None
    return entries


def _continues(first: RollTable, second: RollTable) -> bool:
    """Whether `second` is the rest of `first`. They may overlap by mistake, but a new table restarts its totals."""
    if second.die and _totals(second.expression) != _totals(first.expression):
        return False
    lows = [{each.low or 0 for entry in table.entries for each in entry.ranges} - {0} for table in (first, second)]
    return not lows[1] or min(lows[1]) > min(lows[0], default=0)


def _settle_die(table: RollTable, lead: str) -> bool:
    """Whether the table rolls, once its die is read in the light of its entries."""
    if len(table.entries) < 2:
        return False
    if not table.die:
        return _infer_die(table, lead)
    ends = [end for entry in table.entries for each in entry.ranges for end in each if end is not None]
    if lone := _LONE_DIE.fullmatch(table.die.lower()):
        faces = lone[1]
        is_by_digit = len(set(faces)) == 1 < len(faces) and min(ends) >= int("1" * len(faces))
        table.expression = digit_dice(faces) if is_by_digit else table.die.lower()
    _read_zeros(table)
    totals = _totals(table.expression)
    return 2 * sum(any(map(entry.holds, totals)) for entry in table.entries) > len(table.entries)


def _read_zeros(table: RollTable) -> None:
    """00 is the top face, even in a table that puts it first, unless that face has a row already."""
    top = _ENDS_ON_ZERO.get(table.expression.removeprefix("1"))
    if top and not any(entry.holds(top) for entry in table.entries):
        for entry in table.entries:
            if any(each.low == 0 for each in entry.ranges):
                entry.ranges[:] = [*(each for each in entry.ranges if each != Range(0, 0)), Range(top, top)]


def _infer_die(table: RollTable, lead: str) -> bool:
    """With no die in its heading, a table must fit one exactly: one that the text before it names, or a usual one."""
    named = [(lead[start:end], expression) for start, end, expression, whole in spot_dice(lead) if whole]
    usual = [("d66" if "×" in expression else expression, expression) for expression in _USUAL_DICE]
    if table.headings and fold(table.headings[-1].text) in _ANY_DIE:
        usual.append((f"d{len(table.entries)}",) * 2)
    written_as = [list(entry.ranges) for entry in table.entries]
    for table.die, table.expression in [*named, *usual]:
        for entry, ranges in zip(table.entries, written_as, strict=True):
            entry.ranges[:] = ranges
        _read_zeros(table)
        totals = _totals(table.expression)
        ends = {end for entry in table.entries for each in entry.ranges for end in each if end}
        if totals and ends <= set(totals) and not any(table.faults()):
            return True
    return False


@cache
def _totals(expression: str) -> tuple[int, ...]:
    """Nothing, if they have no end or cannot be worked out."""
    try:
        odds = read_expression(expression).odds
    except InputError:
        return ()
    return () if None in (odds.lowest, odds.highest) else tuple(sorted(odds.chances))
