"""A page's HTML as a tree, without the parts that search leaves out."""

import re
from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from selectolax.lexbor import LexborNode

from macros.pages import markup

_INLINE = frozenset(
    "a abbr b bdi bdo button code del dfn em i kbd mark rb ruby span strong sub sup wbr".split()  # noqa: SIM905
)
_UNREAD = ", ".join(
    (
        "label, nav, noscript, script, select, style, svg, template, form > *, [hidden], [data-search-exclude]",
        # A column's heading is the label of the button that sorts it, and dice are still a word of their sentence.
        "button:not(.pv-sort, [data-dice]), [data-roll-table]",
        # A reading that stands over its word would cut the word in two.
        "rp, rt",
        # Controls, and listings that repeat what other pages say.
        ".headerlink, .pv-button, .pv-calculate, .pv-contents, .pv-downloads, .pv-row-links, .pv-summary, .toc",
    )
)
# An author's unclosed tags would otherwise nest without end.
_DEEPEST = 100
# Not \s: a no-break space is part of how a figure is written.
_SPACES = re.compile(r"[ \t\r\n]+")


def parse(html: str) -> Element:
    body = markup.parse(html)
    # Inner elements first, while they are still there to be removed.
    for unread in reversed(body.css(_UNREAD)):
        unread.remove()
    root = Element("main")
    _copy(body, root, 0)
    return root


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def find_class(element: Element, name: str) -> Element | None:
    return next((each for each in element.iter() if has_class(each, name)), None)


def tidy(text: str) -> str:
    return _SPACES.sub(" ", text).strip()


def text_of(element: Element | None) -> str:
    return "" if element is None else tidy("".join(element.itertext()))


def spread_language(element: Element, lang: str) -> None:
    """Give each element the `lang` that it inherits."""
    lang = element.attrib["lang"] = element.get("lang") or lang
    for child in element:
        spread_language(child, lang)


def count_letters(text: str | None, element: Element, counts: Counter[str]) -> None:
    counts[element.get("lang", "")] += sum(map(str.isalpha, text or ""))


def letters_by_language(*elements: Element | None) -> Counter[str]:
    """Once languages have been spread."""
    counts: Counter[str] = Counter()
    for element in (inner for each in elements if each is not None for inner in each.iter()):
        count_letters("".join([element.text or "", *(child.tail or "" for child in element)]), element, counts)
    return counts


def _copy(node: LexborNode, into: Element, depth: int) -> None:
    """A block has a space on each side, so that its words do not run into its neighbors'."""
    last: Element | None = None
    for child in node.iter(include_text=True):
        is_element, gap = child.is_element_node, "" if child.tag in _INLINE else " "
        text = (
            (gap if depth < _DEEPEST else gap + child.text(separator=" ")) if is_element else child.text_content or ""
        )
        if last is None:
            into.text = (into.text or "") + text
        else:
            last.tail = (last.tail or "") + text
        if is_element and depth < _DEEPEST:
            last = SubElement(into, child.tag or "", {name: value or "" for name, value in child.attributes.items()})
            last.tail = gap
            _copy(child, last, depth + 1)
