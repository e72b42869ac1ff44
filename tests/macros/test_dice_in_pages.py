"""Dice in an author's text, and tables that roll."""

import json
import re

import pytest
from markdown import markdown

from macros import dice
from macros.pages.markup import parse
from site_calculators.dice.buttons import with_dice
from site_calculators.dice.spotting import spot_dice
from tests.support.sites import edit, paravent, refusal, write_files

BUTTON = re.compile(r'<button type="button" data-dice="([^"]*)">(.*?)</button>')


def mark_dice(html, lang):
    rolls = dice.mark_dice(body := parse(html), lang)
    return body.inner_html, rolls


def table(*rows):
    head, *body = (f"|{row}|" for row in rows)
    return markdown("\n".join([head, "|-" * (head.count("|") - 1) + "|", *body]), extensions=["tables"])


def read(html):
    """For each table that rolls, its expression and the last cell of what each total gives."""
    return [
        (roll.expression, {n: [e.cells[-1].text for e in roll.entries if e.holds(n)] for n in sorted(roll.coverage())})
        for roll in mark_dice(html, "en")[1]
    ]


def faults(html):
    return [fault.en for roll in mark_dice(html, "en")[1] for fault in roll.faults()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It takes 2d6 + 3 damage, or 2d6−1, or 2d6 – 1.", "2d6+3 2d6-1 2d6-1"),
        ("1D4×10 po, 2d6 x 1\u202f000 po, 3d6*1,000 gp, 10 × 1d6", "1d4×10 2d6×1000 3d6×1000 10×1d6"),
        ("Roll d%, 4d6kh3, 2d20kl1, 4dF, 6d6>=5 or un D8.", "d% 4d6kh3 2d20kl1 4dF 6d6>=5 d8"),
        ("13 (2d8 + 4) plus 7 (2d6) + 3 (1d6), then (1d6+1)×10", "2d8+4 2d6 1d6 (1d6+1)×10"),
        ("Roll 1d6! Then 1d8! damage. Lancez 1d4 ! Roll 1d10!", "1d6 1d8! 1d4 1d10"),
        ("1d6!", "1d6!"),
        ("1d6 - see below; 1d8 - 1: rain; 1d4 – 1-2 snow; 1d10—3 at most", "1d6 1d8 1d4 1d10"),
        ("1d6/1d8, 0/1d4, 1d10/×3, 1d12/2, 2d6hp, a 1d4-round stun", "1d6 1d8 1d4 1d10 1d12/2 2d6 1d4"),
        ("+1d6 fire, 1d6 per level, 2d6+3 per round, d6+d6, 1d8 STR", "1d6 1d6 2d6+3 d6+d6 1d8"),
        ("Roll d66.", "1d6×10+1d6"),
        ("1d8+FOR, 1d6+5+Str, 1d4 + [DEX], CON+1d10", "1d8+FOR? 1d6+5+Str? 1d4+[DEX]? 1d10+CON?"),
        ("1d6 + your level, 2d6 × the tier, 1d20 + 1/2 level, 1d8+1 par niveau, 1d6×1,5 m, 1d6/2 days", ""),
        ("3D, the D20 System, le système d20, d20 Modern, d20-based, OpenD6, d20srd.org", ""),
        ("#D8D8D8, AB-D8, D8-12, 550e-1d20-41, room D8, salle D4, C7, D6, D9, R2-D2, d6.png, https://a.b/2d6", ""),
        ("0d6, 1d0, 500d6, 1.5d6, d'or, 2d6kh3, pdf, df", ""),
    ],
)
def test_dice_are_told_from_what_looks_like_them(text, expected):
    assert [spot.expression + "?" * (not spot.whole) for spot in spot_dice(text)] == expected.split()
    assert BUTTON.sub(r"\2", with_dice(text)) == text.replace(">", "&gt;")


def test_entities_do_not_shift_a_button():
    for entity in ("&amp", "&ampx;", "&#x1F3B2;", "&#1;", "&nvlt;", "&nope;", "&#38é", "& "):
        marked, _ = mark_dice(f"<p>{entity} 1d4 {entity} 1d6", "en")
        assert BUTTON.findall(marked) == [("1d4", "1d4"), ("1d6", "1d6")], entity


def test_only_prose_and_cells_get_buttons_and_nothing_else_changes():
    html = (
        '<h2>1d4</h2><p title="1d4">&lt;R&amp;D&gt; &#x; 2d6&nbsp;+&nbsp;1 <code>1d4</code> <a href="1d4">1d4</a>\n'
        "<b>1d8</b>+3, 1d4 + <a>Strength</a>, 1d10<sup>2</sup> 1 < 2 <!-- 1d4 --><br>1d12<img alt='a > 1d4'>"
        "<form><p>1d4</form><button>1d4</button><script>'<p>1d4'</script><pre><span>1d4</span></pre>"
        "<TABLE><tr><th>Hit 1d4<th>x<tr><td><a>1d4<td>1d20</TABLE><ul><li>d%"
    )
    marked, _ = mark_dice(html, "en")
    assert BUTTON.findall(marked) == [
        ("2d6+1", "2d6&nbsp;+&nbsp;1"),
        ("1d8+3", "1d8"),
        *((each, each) for each in ("1d10", "1d12", "1d20", "d%")),
    ]
    assert BUTTON.sub(r"\2", marked) == parse(html).inner_html
    assert mark_dice(marked, "en")[0] == marked


@pytest.mark.parametrize(
    ("heading", "ranges", "expression", "examples"),
    [
        ("d100", "01–15|16-95|96–00", "d100", {15: "0", 16: "1", 100: "2"}),
        ("D%", "1—99|00", "d%", {99: "0", 100: "1"}),
        ("d100", "00–49|50–99", "d100", {49: "0", 99: "1", 100: "0"}),
        ("d10", "1-9|0", "d10", {10: "1"}),
        ("**D8**", "1 à 3|4, 5|6 ou plus", "d8", {3: "0", 5: "1", 8: "2"}),
        ("Roll (2d6)", "6 or less|7 to 10|11+", "2d6", {2: "0", 10: "1", 12: "2"}),
        ("Jet de 1d6-2", "≤ 0|1|>1", "1d6-2", {-1: "0", 1: "1", 4: "2"}),
        ("d66", "11–36|41–66", "1d6×10+1d6", {36: "0", 41: "1"}),
        ("d66", "1–33|34–66", "d66", {7: "0"}),
        ("Jet", "1|2|3", "d3", {3: "2"}),
    ],
)
def test_a_first_column_of_ranges_covers_its_die(heading, ranges, expression, examples):
    html = table(f"{heading}|Result", *(f"{each}|{at}" for at, each in enumerate(ranges.split("|"))))
    ((found, results),) = read(html)
    assert (found, faults(html)) == (expression, [])
    assert {total: results[total] for total in examples} == {total: [row] for total, row in examples.items()}


def test_tables_that_share_one():
    abcd = {1: ["a"], 2: ["b"], 3: ["c"], 4: ["d"]}
    two = [("d2", {1: ["a"], 2: ["b"]}), ("d2", {1: ["c"], 2: ["d"]})]
    for headings in ("d4|Name|d4|Name", "d4|Name| | ", " | | | "):
        assert read(table(headings, "1|a|3|c", "2|b|4|d")) == [("d4", abcd)]
    assert read(table("d4|Name|d4|Name", "1|a|2|b", "3|c|4|d")) == [("d4", abcd)]
    assert read(table("d2|Hair|d2|Eyes", "1|a|1|c", "2|b|2|d")) == two
    assert read(table("d2|Loot", "Poor| ", "1|a", "2|b", "Rich| ", "1|c", "2|d")) == two
    assert read(table("d2 (day)|d2 (night)|Met", "1|—|a", "2|—|b", "—|1|c", "—|2|d")) == two
    assert read(table(" | ", "**d2**|Name", "1|a", "2|b")) == two[:1]
    assert read(table("d2|Name|Gold", "1|x|3", "2|y|4")) == [("d2", {1: ["3"], 2: ["4"]})]
    marked, _ = mark_dice(table("d2|Hair|d2|Eyes", "1|a|1|c", "2|b|2|d"), "fr")
    assert re.findall(r">(Lancer[^<]*)<", marked) == ["Lancer d2&nbsp;: Hair", "Lancer d2&nbsp;: Eyes"]


def test_an_html_table_may_span_cells_and_leave_tags_open():
    html = (
        "<table><caption>Weather</caption><tr><td colspan=2>At sea<tr><td>d4<td>Sky"
        "<tr><td rowspan=2>1-2<td>Rain<tr><td>Wind<tr><td colspan=2>Rare<tr><td>3<td>1d6 gulls</table>"
    )
    assert read(html) == [("d4", {1: ["Wind"], 2: ["Wind"], 3: ["1d6 gulls"]})]
    assert faults(html) == ["the table “Weather” (d4) has no row for 4."]
    marked, _ = mark_dice(html, "en")
    assert re.findall(r'<tr data-entry="(.*?)"', marked) == ["1-1", "1-1", "1-2"]
    assert BUTTON.findall(marked) == [("1d6", "1d6")]
    entries = re.search(r'data-entries="(.*?)"', marked)[1]
    assert json.loads(entries.replace("&quot;", '"')) == {"1-1": [[1, 2]], "1-2": [[3, 3]]}


@pytest.mark.parametrize("heading", ["Level|Bonus", " |Bonus", "d4 + level|Bonus", "d4+FOR|Bonus", "Level (d2)|Bonus"])
def test_other_numbered_tables_do_not_roll(heading):
    assert read(table(heading, *(f"{n}|x" for n in range(1, 5)))) == []


def test_the_build_warns_of_gaps_and_overlaps_and_dice_can_be_left_as_text(game):
    page = "# Loot\n\nTake 1d6.\n\n## Chests\n\n| d20 | Find |\n|-|-|\n| 1–10 | a |\n| 10–15 | b |\n| 19 | c |\n"
    files = {"loot": page, "off": f"---\ndice: false\n---\n{page}", "on": "---\ndice: true\n---\n1d6"}
    write_files(game, {f"docs/{lang}/{name}.md": text for lang in ("en", "fr") for name, text in files.items()})

    def rolling():
        built = {name: (game / f"site/en/{name}/index.html").read_text("utf-8") for name in files}
        return [name for name, html in built.items() if "data-dice=" in html or "data-roll-table" in html]

    said = " ".join(paravent("build", "--lang", "fr", cwd=game).stderr.split())
    assert "en/loot.md : la table « Chests » (d20) n’a pas de ligne pour 16–18, 20." in said
    assert "fr/loot.md : la table « Chests » (d20) a plusieurs lignes pour 10." in said
    assert "off.md" not in said
    assert rolling() == ["loot", "on"]

    edit(game / "mkdocs.yml", "rule_sets:", "dice: false\n      rule_sets:")
    assert "Chests" not in paravent("build", cwd=game).stderr
    assert rolling() == ["on"]
    edit(game / "mkdocs.yml", "dice: false", "dice: never")
    assert "the dice setting takes true or false" in refusal("build", cwd=game)
