"""Building HTML. Only what `tag` returns is taken for markup; every other string is escaped."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

_VOID = frozenset({"br", "input", "link", "meta"})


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
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is not None and child is not True and child is not False:
            parts.append(_markup(child))
    return "".join(parts)


def tag(element: str, /, *children: Content, **attributes: object) -> Html:
    """`class_` gives `class` and `aria_label` gives `aria-label`. None and False leave one out."""
    opening = element
    for name, value in attributes.items():
        if value is True:
            opening += _attribute(name)
        elif value is not None and value is not False:
            opening += f'{_attribute(name)}="{escape(str(value))}"'
    return Html(f"<{opening}>" if element in _VOID else f"<{opening}>{_markup(children)}</{element}>")


def button(words: Content, *, primary: bool = False, type: str = "button", **attributes: object) -> Html:
    style = "pv-button pv-button--primary" if primary else "pv-button"
    return tag("button", words, type=type, class_=style, **attributes)


def button_row(*buttons: Content) -> Html:
    return tag("p", buttons, class_="pv-button-row pv-screen-only")


@cache
def _attribute(name: str) -> str:
    return " " + name.rstrip("_").replace("_", "-")
