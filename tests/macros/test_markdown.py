"""Markdown as people write it. A CommonMark parser is the oracle for what GitHub shows."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown
from markdown_it import MarkdownIt

from macros.markdown import Extensions
from macros.markdown.code import restore_braces, shield_code
from macros.markdown.dialects import Dialects
from macros.markdown.escaping import literal, safe_markdown
from macros.pages.front_matter import read_page
from macros.pages.markup import parse

GITHUB = MarkdownIt("commonmark").enable("table")
BLOCKS = ("ul", "ol", "li", "table", "tr", "blockquote", "pre")


def rendered(markdown, *, as_people_write=True):
    names, options = ["toc", "tables"], {}
    names += Extensions(names, options).needed_by(markdown if as_people_write else None)
    return Markdown(extensions=[*names, *[Dialects()] * as_people_write], extension_configs=options).convert(markdown)


def structure(html):
    """Each word, under the blocks that hold it."""

    def words(node, above):
        for child in node.iter(include_text=True):
            if child.is_text_node:
                yield from ((above, word) for word in child.text_content.split())
            else:
                yield from words(child, (*above, child.tag) if child.tag in BLOCKS else above)

    return list(words(parse(html), ()))


@st.composite
def lists(draw, depth=0):
    marker = draw(st.sampled_from(["-", "*", "+", "1.", "1)"]))
    margin = " " * draw(st.sampled_from([len(marker) + 1, 4]))
    gap = draw(st.sampled_from([[], [""]]))
    lines = []
    for _ in range(draw(st.integers(1, 3))):
        lines.append(f"{marker} item{draw(st.integers(0, 99))}")
        rest = draw(st.sampled_from([[], ["more"], ["", "paragraph"]]))
        if depth < 2 and draw(st.booleans()):
            rest = rest + draw(st.sampled_from([[], [""]])) + draw(lists(depth + 1))
        lines += [line and margin + line for line in rest] + gap
    return lines


@settings(max_examples=200)
@given(st.sampled_from([[], ["Text:"], ["Text", ""], ["# Title"]]), lists(), st.sampled_from(["", "> "]))
def test_a_list_has_the_shape_that_github_gives_it(before, items, quote):
    markdown = "\n".join(quote + line for line in [*before, *items, "", "After"])
    assert structure(rendered(markdown)) == structure(GITHUB.render(markdown))


@pytest.mark.parametrize(
    "markdown",
    [
        "Prices:\n| a | b |\n|---|---|\n| 1 | 2 |",
        "### Title\n|a|b|\n|-|-|\n|1|2|\n### Next",
        "- one\n- two\n# Title\ntext",
        "In\n1986. a year",
        "1. one\n   ```\n   - code\n   ```\n2. two",
        "- one\n\n  | a | b |\n  |---|---|\n  | 1 | 2 |",
        "- one\n1. two",
    ],
)
def test_other_blocks_need_no_blank_line_either(markdown):
    assert structure(rendered(markdown)) == structure(GITHUB.render(markdown))


@pytest.mark.parametrize(
    "markdown",
    [
        "- one\n\n    !!! note\n        Text\n\n- two\n    - three",
        "1. one\n\n        code\n\n    text\n\n2. two",
        "!!! note\n    - one\n        - two\n\nTerm\n:   Meaning",
        "Text[^1]\n\n[^1]: A note\n\n    - one\n    - two",
    ],
)
def test_what_was_written_for_mkdocs_reads_as_before(markdown):
    assert rendered(markdown) == rendered(markdown, as_people_write=False)


@pytest.mark.parametrize(
    ("markdown", "selector", "words"),
    [
        ("> [!WARNING]\n> Hot", ".admonition.warning", "Warning Hot"),
        ("> [!infobox|left wide] Rat\n> Small", ".admonition.infobox", "Rat Small"),
        ("::: tip Luck\nRoll\n- twice\n:::\nAfter", ".admonition.tip li", "twice"),
        ("::: wide\nPlain\n:::\n§§§ .wide\ntoo\n§§§", "body", "Plain too"),
        ("|Level|Slots||\n|^^|1st|2nd|\n|-|-|-|\n|1|2|^^|", "table:has(th:nth-child(3))", "Level 1st 2nd 1 2"),
        ("<details>\n<summary>S</summary>\n\n- a\n- **b**\n\n</details>", "details li > strong", "b"),
        ('<div class="a">\n\n|a|b|\n|-|-|\n|1|2|\n\n</div>', "div.a td", "1"),
        ("<div>\n\n    <p>*a*</p>\n\n</div>", "div > p", "*a*"),
        ("#undead #monster", "p", "#undead #monster"),
        ("::: details Click\nSecret\n:::", "details:not([open]) summary", "Click"),
        ("one\\\ntwo \\$5 \\<b\\>", "p:has(br)", "one two $5 <b>"),
        ("Range:: 9 m\nLevel:: 1", "p:has(br)", "Range: 9 m Level: 1"),
        ("![a](a.png ':size=50x20') b", "p:has([width='50']:not([title]))", "b"),
        ("!> Hot", ".admonition.warning", "Hot"),
        ("!!! note\n    Text:\n    - one", ".admonition li", "one"),
        ("Seen %%the mayor\n\ndid it%% `%%code%%`", "p", "Seen %%code%%"),
        ("~~old~~ ==new== ~2 m~", "p:has(del):has(mark)", "old new ~2 m~"),
        ("## Index\n{: .no_toc }\n\n1. TOC\n{:toc}", ".toc", "Index"),
        ("| a | b |\n|---|---|\n| [[Rat|rats]] | [[Bat\\|bats]] |", "td:last-child > a[href='wiki:Bat']", "bats"),
        (
            "[[Rat#Bite]] `[[code]]` [[2d6+1]] [[1]]",
            "p:has(a[href='wiki:Rat#Bite'])",
            "Rat › Bite [[code]] [[2d6+1]] [[1]]",
        ),
    ],
)
def test_other_tools_additions_are_read(markdown, selector, words):
    assert parse(rendered(markdown)).css_first(selector).text().split() == words.split()


@pytest.mark.parametrize(
    ("markdown", "left_to_jinja"),
    [
        ("`{{ a }}` {{ b }} ``{% c ` %}``", 1),
        ("```yaml\n${{ secrets.A }}\n```\n{{ b }}", 1),
        ("- item\n\n  ~~~\n  {{ a }}\n  ~~~", 0),
        ("Text\n\n    {{ a }}\n\n{{ b }}", 1),
        ("!!! example\n\n    {{ a }}", 1),
        ("- item\n\n    {{ a }}", 1),
        ("`1d{{ storms.FACES }}` `{{ table('storms') }}`", 1),
        ("A lone ` here\n\n{{ a }} and ` there", 1),
    ],
)
def test_braces_in_code_are_no_macros_unless_they_ask_for_a_rules_value(markdown, left_to_jinja):
    shielded = shield_code(markdown, {"storms"})
    assert shielded.count("{{") + shielded.count("{%") == left_to_jinja
    assert restore_braces(shielded) == markdown


@given(st.text("ab *_`[]()<>&{}:#|~=\\!", min_size=1).filter(str.strip))
def test_a_name_stays_text_and_data_holds_no_markup_of_its_own(text):
    assert parse(rendered(f"# {literal(text)}")).text() == " ".join(text.split())
    body = parse(rendered(safe_markdown(f"<b>{text}</b>\n{{: onclick=a }}")))
    assert body.css("b, [onclick]") == []


def test_front_matter_that_is_no_yaml_keeps_what_can_be_read():
    page = read_page(b"---\r\nhp: 12\r\nsource: Book: two\r\ntags:\r\n- a\r\n---\r\nText", "rat.md")
    assert (page.meta, page.markdown) == ({"hp": 12, "source": "Book: two", "tags": ["a"]}, "Text")
    assert [message.en.partition(" ")[0] for _, message in page.faults] == ["rat.md:3:"]
