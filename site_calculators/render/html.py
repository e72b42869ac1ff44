"""Building HTML. Only what `tag` returns is taken for markup; every other string is escaped."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from rules_core.marked import Marked, lang_of

_VOID = frozenset({"br", "input", "link", "meta"})
_TEXT_ONLY = frozenset({"option", "text", "textarea", "title", "tspan"})


class Html(str):
    """Markup that is safe as it stands."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


Content: TypeAlias = "str | bool | Iterable[Content] | None"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def join(*children: Content) -> Html:
    """Put pieces end to end. None and booleans give nothing, so `condition and piece` works."""
    return Html(_markup(children))


def _markup(children: Iterable[Content]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, Marked):
            parts.append(_marked(child))
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is not None and child is not True and child is not False:
            parts.append(_markup(child))
    return "".join(parts)


def _marked(words: str, around: str | None = None) -> str:
    """<bdi> also keeps English the right way round in a right-to-left sentence."""
    if not isinstance(words, Marked):
        return escape(words)
    inside = "".join(_marked(part, words.lang or around) for part in words.parts)
    return inside if words.lang in (None, around) else f'<bdi lang="{words.lang}">{inside}</bdi>'


def tag(element: str, /, *children: Content, **attributes: object) -> Html:
    """`class_` gives `class` and `aria_label` gives `aria-label`. None and False leave one out."""
    opening = element
    if element in _TEXT_ONLY and Marked in map(type, children):
        attributes.setdefault("lang", next(filter(None, (lang_of(each) for each in children)), None))
        children = tuple(str(each) if isinstance(each, Marked) else each for each in children)
    elif not children and isinstance(label := attributes.get("aria_label"), Marked):
        attributes.setdefault("lang", label.lang)
    for name, value in attributes.items():
        if value is True:
            opening += _attribute(name)
        elif value is not None and value is not False:
            opening += f'{_attribute(name)}="{escape(str(value))}"'
    return Html(f"<{opening}>" if element in _VOID else f"<{opening}>{_markup(children)}</{element}>")


def scripted_form(*children: Content, **attributes: object) -> Html:
    """A form that is for a script. Sent before that script runs, it goes nowhere, and so keeps its inputs to itself."""
    return tag("form", *children, method="dialog", **attributes)


def button(words: Content, *, primary: bool = False, type: str = "button", **attributes: object) -> Html:
    style = "pv-button pv-button--primary" if primary else "pv-button"
    return tag("button", words, type=type, class_=style, **attributes)


def button_row(*buttons: Content) -> Html:
    return tag("p", buttons, class_="pv-button-row pv-screen-only")


@cache
def _attribute(name: str) -> str:
    return " " + name.rstrip("_").replace("_", "-")
