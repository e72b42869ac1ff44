"""The edit loop: a site that follows its sources while it is served.

A whole build takes a fresh Python, so that edited rules are imported anew. That Python then stays, and rewrites a saved
page by itself. If other pages depend on that one, the next whole build runs meanwhile, in a folder of its own.
"""

from macros.preview.session import Preview

__all__ = ["Preview"]
