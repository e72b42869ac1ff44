"""Charts as inline SVG.

Horizontal positions are percentages and there is no viewBox, so a chart fills any width while its
text keeps its size. Colors come from the style sheet, by tone.
"""

from rules_core.text import Text
from site_calculators.charts import Bar, Bars, Chart, Columns, Scale, Zone
from site_calculators.render.html import Content, Html, tag
from site_calculators.render.view import View

_MOST_AXIS_LABELS = 10
_AXIS_LETTERS = 34
_AXIS_TOPS = tuple(percent / 100 for percent in (0.2, 0.4, 1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 50, 60, 80, 100))
_COLUMNS_TOP, _COLUMNS_HEIGHT, _COLUMNS_LEFT = 10, 110, 15


def render_chart(view: View, chart: Chart) -> Html:
    body: Content
    if isinstance(chart, Bars):
        body = _bars(view, chart)
    elif isinstance(chart, Columns):
        body = _columns(view, chart)
    else:
        body = _scale(view, chart)
    return tag("figure", tag("figcaption", view.say(chart.title)), body, class_="pv-chart")


def _percent(position: float) -> str:
    return f"{position:.2f}%"


def _picture(height: int, *shapes: Content, label: str | None = None) -> Html:
    """Without a label, a picture repeats the words beside it and screen readers skip it."""
    role = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag("svg", shapes, width="100%", height=height, style=f"height:{height}px", **role)


def _bars(view: View, chart: Bars) -> Html:
    def line(bar: Bar) -> Html:
        width = 100 * bar.value / chart.full if chart.full else 0
        return tag(
            "li",
            tag("span", view.say(bar.label.capitalized())),
            " ",
            tag("b", view.say(bar)),
            _picture(
                10,
                tag("rect", class_="pv-track", width="100%", height=10, rx=3),
                bar.value > 0 and tag("rect", data_tone=bar.tone, width=_percent(max(width, 0.6)), height=10, rx=3),
            ),
            aria_current="true" if bar.current else None,
        )

    return tag("ul", map(line, chart.bars), class_="pv-bars")


def _columns(view: View, chart: Columns) -> Content:
    base = _COLUMNS_TOP + _COLUMNS_HEIGHT
    series = [chart.bars, chart.others] if chart.others else [chart.bars]
    tallest = max(bar.value for bars in series for bar in bars)
    top = next((each for each in _AXIS_TOPS if each >= tallest), tallest)
    pitch = (100 - _COLUMNS_LEFT) / len(chart.bars)
    labels = [view.say(bar.label) for bar in chart.bars]
    every = -(-len(labels) // max(min(_AXIS_LETTERS // (max(map(len, labels)) + 1), _MOST_AXIS_LABELS), 1))
    shapes = []
    for level in (0.0, 0.5, 1.0):
        y, chance = base - level * _COLUMNS_HEIGHT, view.say(level * top, "%")
        shapes.append(tag("line", class_="pv-grid", x1=_percent(_COLUMNS_LEFT), x2="100%", y1=y, y2=y))
        shapes.append(tag("text", chance, x=_percent(_COLUMNS_LEFT), dx=-5, y=y + 4, text_anchor="end"))
    width = pitch * 0.76 / len(series)
    for rank, bars in enumerate(series):
        for index, bar in enumerate(bars):
            height = round(max(bar.value / top * _COLUMNS_HEIGHT, 1), 1) if bar.value else 0
            shapes.append(
                tag(
                    "rect",
                    data_tone=bar.tone,
                    class_="pv-other" if rank else "pv-current" if bar.current else None,
                    x=_percent(_COLUMNS_LEFT + (index + 0.12) * pitch + rank * width),
                    y=round(base - height, 1),
                    width=_percent(width),
                    height=height,
                )
            )
    for index in range(0, len(labels), every):
        middle = _percent(_COLUMNS_LEFT + (index + 0.5) * pitch)
        shapes.append(tag("text", labels[index], x=middle, y=base + 16, text_anchor="middle"))
    shapes.append(tag("text", view.say(chart.axis), x="57%", y=base + 34, text_anchor="middle"))
    lines = (
        tag("div", tag("dt", label), tag("dd", view.say(Text.verbatim(" · ").join(bars))))
        for label, *bars in zip(labels, *series, strict=True)
    )
    figures = tag(
        "details",
        tag("summary", view.say(Text(fr="Les chiffres du graphique", en="The chart's figures"))),
        tag("dl", lines, class_="pv-chart__figures", data_wide=len(series) > 1 or max(map(len, labels)) > 4),
    )
    legend = bool(chart.legend) and tag("ul", (tag("li", view.say(name)) for name in chart.legend), class_="pv-series")
    return [_picture(base + 40, shapes, label=view.say(chart.title)), legend, figures]


def _scale(view: View, chart: Scale) -> Content:
    # A zone that the next one starts on holds no value.
    followers: list[Zone | None] = [*chart.zones[1:], None]
    zones = [
        (zone, None if after is None else after.start - 1)
        for zone, after in zip(chart.zones, followers, strict=True)
        if after is None or after.start > zone.start
    ]
    first, last = zones[0][0].start, zones[-1][0].start
    end = last + max(2, (last - first) // 4)

    def position(value: float) -> float:
        return 100 * (value - first) / (end - first)

    top = 0 if chart.marker is None else 26
    shapes, labelled = [], -100.0
    for zone, highest in zones:
        left, right = position(zone.start), position(end if highest is None else highest + 1)
        shapes.append(
            tag("rect", data_tone=zone.tone, x=_percent(left), y=top, width=_percent(right - left), height=14)
        )
        if left - labelled >= 2.5 * len(str(zone.start)) + 1:
            shapes.append(tag("text", view.say(zone.start), x=_percent(left), y=top + 29))
            labelled = left
    if chart.marker is not None:
        at = min(position(chart.marker + 0.5), 95)
        shapes.append(tag("line", class_="pv-marker", x1=_percent(at), x2=_percent(at), y1=17, y2=top + 14))
        shapes.append(
            tag("text", view.say(chart.marker), class_="pv-marker", x=_percent(at), y=13, text_anchor="middle")
        )
    legend = (_legend_entry(view, zone, highest, chart.marker) for zone, highest in zones)
    return [_picture(top + 33, shapes), tag("ul", legend, class_="pv-legend")]


def _legend_entry(view: View, zone: Zone, highest: int | None, marker: int | None) -> Html:
    if highest is None:
        stretch = Text(fr="{low} et plus", en="{low} and up")
    else:
        stretch = Text.of("{low}") if highest == zone.start else Text(fr="{low} à {high}", en="{low} to {high}")
    current = marker is not None and zone.start <= marker and (highest is None or marker <= highest)
    return tag(
        "li",
        view.say(zone.label.capitalized()),
        " ",
        tag("b", view.say(stretch.format(low=zone.start, high=highest))),
        data_tone=zone.tone,
        aria_current="true" if current else None,
    )
