"""The Jinja that pages and a collection's template are written in."""

from jinja2 import Environment, StrictUndefined, Undefined, pass_context
from jinja2.runtime import Context

from rules_core.text import Text, write

LANGUAGE = "page_language"
"""The variable that says in which language values are written."""


def environment(undefined: type[Undefined] = StrictUndefined) -> Environment:
    @pass_context
    def written(context: Context, value: object, spec: str = "") -> str:
        if isinstance(value, Undefined) or hasattr(value, "isoformat"):
            return str(value)
        return write(value, context[LANGUAGE], spec)

    @pass_context
    def fill(context: Context, pattern: str, **values: object) -> str:
        return Text.of(pattern).format(**values)[context[LANGUAGE]]

    made = Environment(
        undefined=undefined,
        finalize=written,
        trim_blocks=True,
        keep_trailing_newline=True,
        # The usual delimiter would take a heading's {#id} for a comment, and drop the text after it.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    made.filters |= {
        "fill": fill,
        "signed": pass_context(lambda context, value: written(context, value, "+")),
        "percent": pass_context(lambda context, value: written(context, value, "%")),
        "lower": pass_context(lambda context, value: written(context, value, "lower")),
    }
    return made
