"""Scripts and styles without their comments and spaces. Names stay, so that an error's trace still reads."""

import rcssmin
import rjsmin


def small_script(code: str) -> str:
    """rjsmin misreads a template literal within another. A test compares each script's syntax before and after."""
    return str(rjsmin.jsmin(code))


def small_styles(styles: str) -> str:
    return str(rcssmin.cssmin(styles))
