"""Scripts and styles without their comments and spaces. Names stay, so that an error's trace still reads."""

import rcssmin
import rjsmin

_AS_MEDIA = "@media container "


def small_script(code: str) -> str:
    """rjsmin misreads a template literal within another. A test compares each script's syntax before and after."""
    return str(rjsmin.jsmin(code))


def small_styles(styles: str) -> str:
    """rcssmin does not know that @container holds rules, as @media does. A test compares what a browser reads."""
    return str(rcssmin.cssmin(styles.replace("@container ", _AS_MEDIA))).replace(_AS_MEDIA, "@container ")
