"""The Jinja that pages and a collection's template are written in."""

from jinja2 import Environment, StrictUndefined, Undefined, pass_context
from jinja2.runtime import Context

from macros.translations.cldr import form_counts
from macros.translations.forms import wording_faults
from macros.translations.prose import in_markdown
from rules_core.errors import InputError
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
        lang = context[LANGUAGE]
        if faults := wording_faults({lang: pattern}, values, {lang: form_counts(lang)}):
            raise InputError(faults[0])
        return Text.in_languages({lang: pattern}).format(**values)[lang]

    @pass_context
    def finished(context: Context, value: object) -> str:
        return in_markdown(written(context, value))

    made = Environment(
        undefined=undefined,
        finalize=finished,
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
