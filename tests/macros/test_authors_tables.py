"""What the build makes of a table that an author wrote."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from macros.dice import mark_dice
from macros.tables import frame_tables

SMALL = "<table><tr><th>Ox<th>Cost<tr><td>Red<td>12<tr><td>Dun<td>3</table>"


def framed(html, lang="en", **options):
    mark_dice(body := LexborHTMLParser("<body>" + html).body, lang)
    frame_tables(body, lang, **options)
    # As a browser will read it.
    return LexborHTMLParser("<body>" + body.inner_html).body


def values(body, selector, attribute):
    return [node.attrs.get(attribute) for node in body.css(selector)]


def rows(body):
    return [[cell.text().strip() for cell in row.iter()] for row in body.css("tbody tr:not([data-group])")]


def test_blocks_are_named_after_their_heading_and_markdown_tables_are_counted_first():
    in_markdown = SMALL.replace("<table>", "<table data-markdown>")
    captioned = SMALL.replace("<table>", "<table><caption>At the fair</caption>")
    heading = '<h2 id="oxen">Oxen<a class="headerlink">¶</a></h2>'
    body = framed(f'{SMALL}{heading}{in_markdown}<p id="oxen-table-2"><i id="t1-1"></i></p>{captioned}')
    assert values(body, ".pv-table", "id") == ["table-2", "oxen-table", "oxen-table-3"]
    assert values(body, ".pv-table", "data-table") == ["table-2", "table-1", "table-3"]
    assert values(body, ".pv-table", "data-title") == ["Table 2", "Oxen", "At the fair"]
    assert values(body, "#oxen-table tbody tr", "id") == ["t1-1-2", "t1-2"]
    again = body.inner_html
    frame_tables(body, "en")
    assert body.inner_html == again


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("<thead><tr><td>Ox<td>Cost</thead>", ["Ox", "Cost"]),
        ("<tr><td><b>Ox</b><td><strong>Cost</strong>", ["Ox", "Cost"]),
        ("<thead><tr><th><th></thead><tr><td><b>Ox</b><td><b>Cost</b>", ["Ox", "Cost"]),
        ("<tbody><tr><th colspan=9>Fair<tr><th><th><a href=x>Cost</a></tbody><tbody>", ["Column 1", "Cost"]),
        ("<tr><th colspan=2>Fair<th rowspan=2>Age<tr><th>Ox<th>Cost", ["Age", "Fair Ox", "Fair Cost"]),
        ("<thead><tr><th><th></thead>", ["Column 1", "Column 2"]),
        ("", ["Column 1", "Column 2"]),
    ],
)
def test_headings_as_people_write_them(head, names):
    body = framed(f"<table>{head}<tr><td>Red<td>1/2<tr><td>Dun<td>1,000</table>")
    assert values(body, "thead th:has(.pv-sort)", "data-name") == names
    assert [row[:2] for row in rows(body)] == [["Red", "1/2"], ["Dun", "1,000"]]
    assert values(body, "[data-sort]", "data-sort") == ["0.5", "1000"]


@pytest.mark.parametrize(
    "html",
    [
        '<table class="highlighttable"><tr><td>1<td>a<tr><td>2<td>b</table>',
        SMALL.replace("<table>", '<table role="presentation">'),
        f"<table><tr><td>{SMALL}<td>x<tr><td>y<td>z</table>",
        "<table><tr><td>Left<td>Right</table>",
        "<table></table>",
    ],
)
def test_other_tables_are_left_alone(html):
    assert framed(html).inner_html == LexborHTMLParser("<body>" + html).body.inner_html


def test_spans_leave_a_cell_in_each_place_and_groups_are_not_counted():
    body = framed(
        "<table><tr><th>Kind<th>Ox<th>Cost<tr><td colspan=3>North<tr><td rowspan=2 id=k>Draft<td>Red<td>10<sup>1</sup>"
        "<tr><td colspan=2>Not<br>sold<tr><td><b>South</b><td><td><tr><td>Show</table>"
    )
    assert rows(body) == [["Draft", "Red", "101"], ["Draft", "Not sold", "Not sold"], ["Show", "", ""]]
    assert values(body, ".pv-table", "data-count") == ["3"]
    assert values(body, "[data-sort]", "data-sort") == ["10"]
    assert len(body.css("#k")) == 1


def test_an_untranslated_page_keeps_its_own_numbers():
    body = framed(SMALL.replace("12", "1,200"), "fr", written_in="en")
    assert values(body, "[data-sort]", "data-sort") == ["1200", "3"]
    assert values(body, ".pv-filter", "placeholder") == ["Filtrer…"]


cells = st.builds(
    "<{} colspan={} rowspan={}>{}".format,
    st.sampled_from(["td", "td", "th"]),
    *[st.sampled_from(["1", "1", "1", "2", "3", "0", "x"])] * 2,
    st.sampled_from(["", "a", "<b>b</b>", "1", "d6", "✓"]),
)
lines = st.builds(
    lambda opening, own: f"{opening}<tr>{''.join(own)}",
    st.sampled_from(["", "", "", "<thead>", "<tbody>", "<tfoot>"]),
    st.lists(cells, max_size=4),
)


@given(st.lists(lines, max_size=6))
def test_whatever_its_shape_a_table_ends_with_a_heading_and_a_cell_for_each_column(lines):
    body = framed(f"<table>{''.join(lines)}</table>")
    if body.css(".pv-table"):
        columns = sorted(map(int, values(body, "thead th[data-column]", "data-column")))
        assert columns == list(range(1, len(columns) + 1))
        assert {len(row) for row in rows(body)} <= {len(columns)}
        assert values(body, ".pv-table", "data-count") == [str(len(rows(body)))]
