"""A device's rows, a page at a time. Thousands at once would take seconds to draw, and more memory than a phone has."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from rules_core.parsing import fold
from rules_core.text import Text
from site_calculators.render.html import Html, button, join, tag
from site_calculators.render.view import View

MOST_UNPAGED = 500
"""Of a device's rows in one table."""
_ROWS_PER_PAGE = 50
_WORD = re.compile(r"\d+|[^\W\d_]+")

_FIND = Text(fr="Chercher une ligne par son nom", en="Find a row by its name")
_ROWS_SHOWN = Text(fr="Lignes affichées", en="Rows on show")
_RANGE = Text(fr="{first} à {last}", en="{first} to {last}")
_PREVIOUS = Text(fr="Lignes précédentes", en="Previous rows")
_NEXT = Text(fr="Lignes suivantes", en="Next rows")
_COUNT = Text(fr="Lignes {first} à {last} sur {n}.", en="Rows {first} to {last} of {n}.")
_FOUND = Text(fr="{n} {n:ligne trouvée|lignes trouvées} sur {total}.", en="{n} {n:row|rows} found among {total}.")

T = TypeVar("T")


def one_page(
    view: View, items: Sequence[T], name_of: Callable[[T], Text], wanted: Mapping[str, Any], target: int | None = None
) -> tuple[Sequence[T], dict[str, Any]]:
    """The `wanted` `page` of the items whose name has the words of `find`, and what house/pager.js shows of it.

    The item whose position is `target` is on show, whatever is wanted.
    """
    find, page = str(wanted.get("find", "")), str(wanted.get("page", ""))
    found = _found(view, items, name_of, find)
    if target is not None and target not in found:
        find, found = "", range(len(items))
    starts = range(0, len(found), _ROWS_PER_PAGE)
    asked = found.index(target) // _ROWS_PER_PAGE if target is not None else int(page) if page.isdecimal() else 0
    number = max(0, min(asked, len(starts) - 1))
    shown = found[number * _ROWS_PER_PAGE :][:_ROWS_PER_PAGE]
    first = number * _ROWS_PER_PAGE + 1
    count = _FOUND.format(n=len(found), total=len(items))
    if len(found) == len(items):
        count = _COUNT.format(first=first, last=first + len(shown) - 1, n=len(items))
    more = button(view.say(_NEXT), data_turn="more", value=number + 1)
    return [items[at] for at in shown], {
        "find": find,
        "page": str(number),
        "box": tag("input", type="search", aria_label=view.say(_FIND), placeholder=view.say(_FIND), autocomplete="off"),
        "turns": _turns(view, starts, number),
        "count": join(view.say(count)),
        "more": more if number + 1 < len(starts) else "",
    }


def _found(view: View, items: Sequence[T], name_of: Callable[[T], Text], typed: str) -> Sequence[int]:
    """Positions. A word may be any part of a name, in any language. Names that have the words whole come first."""
    words = _words(typed).split()
    found: Sequence[int] = range(len(items))
    if not words:
        return found
    names = [_words(f"{name.fr} {name.en} {name[view.lang]}") for name in map(name_of, items)]
    for word in words:
        found = [at for at in found if word in names[at]]
    return sorted(found, key=lambda at: not all(f" {word} " in names[at] for word in words))


@lru_cache(maxsize=16_384)
def _words(name: str) -> str:
    return f" {' '.join(_WORD.findall(fold(name)))} "


def _turns(view: View, starts: range, number: int) -> Html:
    def turn(sign: str, label: Text, to: int) -> Html:
        # Not `disabled`, which would drop the keyboard's place.
        is_idle = not 0 <= to < len(starts)
        return button(sign, aria_label=view.say(label), data_turn=sign, value=to, aria_disabled=is_idle and "true")

    ranges = (_RANGE.format(first=start + 1, last=min(start + starts.step, starts.stop)) for start in starts)
    pages = (tag("option", view.say(each), value=at, selected=at == number) for at, each in enumerate(ranges))
    picker = tag("select", pages, data_turn="any", aria_label=view.say(_ROWS_SHOWN))
    return join(len(starts) > 1 and [turn("‹", _PREVIOUS, number - 1), picker, turn("›", _NEXT, number + 1)])
