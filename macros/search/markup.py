"""A page's HTML as a tree, without the parts that search leaves out."""

import re
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

_VOID = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"})
_INLINE = frozenset({"a", "abbr", "b", "code", "dfn", "em", "i", "kbd", "mark", "span", "strong", "sub", "sup"})
_UNREAD_TAGS = frozenset({"button", "label", "nav", "noscript", "script", "select", "style", "svg", "template"})
# Controls, and listings that repeat what other pages say.
_UNREAD_CLASSES = frozenset(
    {"headerlink", "pv-button", "pv-calculate", "pv-contents", "pv-downloads", "pv-row-links", "pv-summary"}
)
# HTML lets a tag end the one before it.
_ENDED_BY = {"td": ("td", "th"), "th": ("td", "th"), "tr": ("td", "th", "tr"), "li": ("li",), "p": ("p",)}
# An author's unclosed tags would otherwise nest without end.
_DEEPEST = 100
# Not \s: a no-break space is part of how a figure is written.
_SPACES = re.compile(r"[ \t\r\n]+")


def parse(html: str) -> Element:
    builder = _TreeBuilder()
    builder.feed(html)
    builder.close()
    return builder.open[0]


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def find_class(element: Element, name: str) -> Element | None:
    return next((each for each in element.iter() if has_class(each, name)), None)


def tidy(text: str) -> str:
    return _SPACES.sub(" ", text).strip()


def text_of(element: Element | None) -> str:
    return "" if element is None else tidy("".join(element.itertext()))


def _is_unread(tag: str, attributes: dict[str, str]) -> bool:
    classes = attributes.get("class", "").split()
    # A column's heading is the label of the button that sorts it.
    if "pv-sort" in classes:
        return False
    if "hidden" in attributes or "data-search-exclude" in attributes:
        return True
    return not _is_dice(attributes) and (tag in _UNREAD_TAGS or not _UNREAD_CLASSES.isdisjoint(classes))


def _is_dice(attributes: dict[str, str]) -> bool:
    """Dice that roll at a tap are a button, and still a word of their sentence."""
    return "data-dice" in attributes and "data-roll-table" not in attributes


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("main")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self.open[-1].tag in _ENDED_BY.get(tag, ()):
            self.open.pop()
        attributes = {name: value or "" for name, value in attrs}
        if tag not in _INLINE and not _is_dice(attributes):
            self.handle_data(" ")
        if tag not in _VOID and len(self.open) < _DEEPEST:
            unread = _is_unread(tag, attributes)
            self.open.append(Element(tag) if unread else SubElement(self.open[-1], tag, attributes))

    def handle_endtag(self, tag: str) -> None:
        is_inline = tag in _INLINE
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                is_inline = is_inline or _is_dice(self.open[depth].attrib)
                del self.open[depth:]
                break
        if not is_inline:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        parent = self.open[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data
