"""Scripts and styles without their comments and spaces. Names stay, so that an error's trace still reads."""

import re

import rcssmin
import rjsmin

_AS_MEDIA = "@media container "
_RULE = re.compile(r"(?<=[{}])([^{}]*)\{[^{}]*\}")
_ARGUMENTS = re.compile(r"\([^()]*\)")
_SHOWN_BY_MATERIAL_S_SCRIPT = re.compile(
    r"\.md-(annotation|clipboard|consent|dialog|progress|tooltip2?|top|version)(?![a-z])"
)


def small_script(code: str) -> str:
    """rjsmin misreads a template literal within another. A test compares each script's syntax before and after."""
    return str(rjsmin.jsmin(code))


def small_styles(styles: str) -> str:
    """rcssmin does not know that @container holds rules, as @media does. A test compares what a browser reads."""
    return str(rcssmin.cssmin(styles.replace("@container ", _AS_MEDIA))).replace(_AS_MEDIA, "@container ")


def small_material_styles(styles: str) -> str:
    """Paravent does not load Material's script, so the parts that only this script shows need no styles."""

    def unless_unused(rule: re.Match[str]) -> str:
        selectors = _ARGUMENTS.sub("", rule[1]).split(",")
        return "" if all(map(_SHOWN_BY_MATERIAL_S_SCRIPT.search, selectors)) else rule[0]

    return _RULE.sub(unless_unused, styles.partition("/*# sourceMappingURL")[0])
