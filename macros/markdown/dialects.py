"""A Markdown extension for what other tools add to Markdown, and no well-kept extension reads."""

import re
from collections.abc import Iterator
from urllib.parse import quote
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from macros.markdown.blocks import lay_out
from macros.markdown.html_blocks import open_to_markdown
from macros.markdown.spans import without_spans
from macros.project import is_address

WIKI = "wiki:"
"""Starts the address of a [[wiki link]], until every page's name is known."""
MALFORMED = "malformed:"

_WIKI_LINK = r"(!?)\[\[(?=[^\[\]\n]*[^\W\d_])([^\[\]\n]+)\]\](?![(\[])"
_PIPES_IN_LINKS = re.compile(r"\[\[[^\[\]]*\]\]")
_IMAGE = re.compile(r"\.(png|jpe?g|gif|svg|webp|avif|bmp)$", re.IGNORECASE)
_SIZE = re.compile(r"(\d+)(?:x(\d+))?")
_ROLL = re.compile(r"\d*d\d+[-+*/\d ]*")

_COMMENT = re.compile(r"(`+).*?\1|%%(?s:.*?)%%")
_CONTENTS = re.compile(r"^(?:(?:[-*]|1\.) .*\n\{:toc\}|\[\[_?toc_?\]\]) *$", re.MULTILINE | re.IGNORECASE)
_ATTRIBUTES_UNDER_A_HEADING = re.compile(r"^(#.*)\n(\{:[^{}\n]*\}) *$", re.MULTILINE)
_ATTRIBUTES_UNDER_A_TAG = re.compile(r"(?<=</summary>\n) *\{:[^{}\n]*\} *$", re.MULTILINE)
_TAGS = re.compile(r"^#(?=[a-z][\w/-]* *$|[^\W\d][\w/-]*(?: +#[^\W\d][\w/-]*)+ *$)", re.MULTILINE)
_LINE_BREAK = re.compile(r"^( {0,3}\S.*[^\\\n])\\$(?=\n *\S)", re.MULTILINE)
_FIELD_LINE = re.compile(r"^(\w[\w -]*):: +(.+)", re.MULTILINE)
_DOCSIFY_OPTION = re.compile(r":(size|target|ignore|disabled|class|id|no-zoom|include)\b(?:=(\S+))?")
_BLOCK_ID = re.compile(r"(?:^| )\^([A-Za-z0-9-]{4,}) *$", re.MULTILINE)
_CALLOUT_OPTIONS = re.compile(r"^([> ]*\[![\w-]+)\|[^\]\n]*\]", re.MULTILINE)
_INLINE_FIELD = re.compile(r"(\*\*\w[\w -]*\*\*):: ")
_DOCSIFY_TIP = re.compile(r"([!?])> (.*)")
_KINDS_OF_BOX = r"(?:tip|note|info|important|warning|caution|danger|details)\b"
_VUEPRESS_BOX = re.compile(rf":{{3,}} *({_KINDS_OF_BOX}) *(.*)")
# Boxes that only a site's own styles knew keep their content.
_OTHER_BOX = re.compile(rf"^(:{{3,}}) *(?!{_KINDS_OF_BOX})[^\s:].*\n((?:(?!:::).*\n)*)\1 *$", re.MULTILINE)
_SECTION_SIGNS = re.compile(r"^§{3,}(?: +[.#].*)? *$", re.MULTILINE)


class Dialects(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.ESCAPED_CHARS += [sign for sign in "$<~" if sign not in md.ESCAPED_CHARS]
        # Once fenced code is set aside, and before raw HTML is.
        md.preprocessors.register(_Lines(md), "paravent-lines", 22)
        # After code spans and escapes, and before ordinary links. An author may have chosen Markdown's own.
        if "wikilink" not in md.inlinePatterns:
            md.inlinePatterns.register(_WikiLinks(_WIKI_LINK, md), "paravent-wiki-links", 175)
        md.treeprocessors.register(_Links(md), "paravent-links", 1)


class _Lines(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        if "%%" in text:
            # Obsidian's comments may hold what players must not read.
            text = _COMMENT.sub(lambda found: found[0] if found[1] else "", text)
        if "{:" in text or "[[" in text:
            text = _ATTRIBUTES_UNDER_A_HEADING.sub(r"\1 \2", _CONTENTS.sub("\n[TOC]\n", text))
            text = _ATTRIBUTES_UNDER_A_TAG.sub("", text)
        if "^" in text:
            text = _BLOCK_ID.sub(r' <span id="block-\1"></span>', text)
        if ":: " in text:
            text = _INLINE_FIELD.sub(r"\1: ", _FIELD_LINE.sub(r"**\1**: \2  ", text))
        if "</" in text:
            text = open_to_markdown(text)
        text = _TAGS.sub(r"\\#", _LINE_BREAK.sub(r"\1  ", text) if "\\\n" in text else text)
        if "[!" in text:
            text = _CALLOUT_OPTIONS.sub(r"\1]", text)
        if "§§§" in text or ":::" in text:
            text = _OTHER_BOX.sub(r"\n\2\n", _SECTION_SIGNS.sub("", text))
        lines = [_escape_pipes(line) if "[[" in line else line for line in text.split("\n")]
        lines = without_spans(lines) if "^^" in text or "||" in text else lines
        return lay_out(list(_with_admonitions(lines)) if ":::" in text or "> " in text else lines)


def _escape_pipes(line: str) -> str:
    """In a table, the pipe of [[page|words]] would end its cell."""
    is_a_row = "|" in _PIPES_IN_LINKS.sub("", line) and "`" not in line
    return _PIPES_IN_LINKS.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line) if is_a_row else line


def _with_admonitions(lines: list[str]) -> Iterator[str]:
    margin = ""
    for line in lines:
        if box := _VUEPRESS_BOX.fullmatch(line):
            title = box[2].strip().replace('"', "&quot;")
            yield from ("", f"{margin}{'???' if box[1] == 'details' else '!!!'} {box[1]}" + (title and f' "{title}"'))
            margin += "    "
        elif margin and re.fullmatch(":{3,} *", line):
            margin = margin[4:]
            yield ""
        elif tip := _DOCSIFY_TIP.fullmatch(line):
            yield from ("", f'{margin}!!! {"warning" if tip[1] == "!" else "tip"} ""', f"{margin}    {tip[2]}")
        else:
            yield line and margin + line


class _WikiLinks(InlineProcessor):
    def handleMatch(self, found: re.Match[str], data: str) -> tuple[Element | None, int | None, int | None]:  # type: ignore[override]  # noqa: N802
        written = self.md.treeprocessors["unescape"].unescape(self.unescape(found[2]))  # type: ignore[attr-defined]
        target, _, words = (part.strip() for part in written.partition("|"))
        if _ROLL.fullmatch(target):
            return None, None, None
        address = WIKI + quote(target, safe="/#")
        if found[1] and _IMAGE.search(target):
            size = _SIZE.fullmatch(words.rpartition("|")[2])
            element = Element("img", src=address, alt=words.rpartition("|")[0] if size else words)
            if size:
                element.set("width", size[1])
        else:
            element = Element("a", {"href": address, **({"data-embed": ""} if found[1] else {})})
            element.text = words or AtomicString(re.sub(r"#(?=\S)", " › ", target.lstrip("#")))
        return element, found.start(), found.end()


class _Links(Treeprocessor):
    """MkDocs would stop on an address that it cannot split, and Docsify keeps a link's options in its title."""

    def run(self, root: Element) -> None:
        for tag, attribute in (("a", "href"), ("img", "src")):
            for element in root.iter(tag):
                if not is_address(address := element.get(attribute, "")):
                    element.set(attribute, MALFORMED + quote(address))
                if _DOCSIFY_OPTION.match(element.get("title", "")):
                    options = dict(_DOCSIFY_OPTION.findall(element.attrib.pop("title")))
                    if size := options.get("size"):
                        element.set("width", size.partition("x")[0])
