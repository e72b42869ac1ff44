"""Changes to the browser's copy of the standard library. Each saves work at the start, and alters no result.

Pyodide's version is pinned. If a new one no longer holds a passage, the build stops here and names it.
"""

from macros.runtime import generated
from macros.runtime.archives import Files

_DATACLASS_HELPERS = """
def _deepcopy(value):
    import copy
    return copy.deepcopy(value)

class _SignatureDoc:
    def __get__(self, instance, cls):
        import inspect
        try:
            return cls.__name__ + str(inspect.signature(cls)).replace(' -> None', '')
        except (TypeError, ValueError):
            return cls.__name__
"""

_DATACLASS_DOC = """\
        try:
            # In some cases fetching a signature is not possible.
            # But, we surely should not fail in this case.
            text_sig = str(inspect.signature(cls)).replace(' -> None', '')
        except (TypeError, ValueError):
            text_sig = ''
        cls.__doc__ = (cls.__name__ + text_sig)
"""

_COMPILER_FLAGS = """{1 << bit: name for bit, name in enumerate(
    "OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE ITERABLE_COROUTINE ASYNC_GENERATOR"
    .split())}"""

# The first module that Python reads. `zipimport` would load each of the others twice: once just for its name.
_LOAD_ONCE = """
import zipimport as _zipimport

def _module_code(importer, name, load=_zipimport._get_module_code, last=[]):
    if last[:2] != [importer, name]:
        last[:] = importer, name, load(importer, name)
    return last[2]

_zipimport._get_module_code = _module_code
"""

_REPLACEMENTS = {
    "encodings/__init__.py": {"from . import aliases\n": f"{_LOAD_ONCE}\nfrom . import aliases\n"},
    "collections/__init__.py": {
        "import _collections_abc\n": "import _collections_abc\nimport _generated_code\n",
        "eval(code, namespace)": "eval(_generated_code.prepared(code), namespace)",
    },
    # `inspect` brings ast, dis and tokenize with it, all to write a docstring that nobody reads.
    "dataclasses.py": {
        "import copy\nimport types\nimport inspect\n": "import types\nimport _generated_code\n",
        "exec(txt, ": "exec(_generated_code.prepared(txt), ",
        "copy.deepcopy(obj)": "_deepcopy(obj)",
        "inspect.get_annotations(cls)": "dict(cls.__dict__.get('__annotations__') or {})",
        _DATACLASS_DOC: "        cls.__doc__ = _SignatureDoc()\n",
        "class _FuncBuilder:": f"{_DATACLASS_HELPERS}\nclass _FuncBuilder:",
    },
    # icepool needs `html.escape` and `inspect.signature`, which use neither the entities nor the disassembler.
    "html/__init__.py": {
        "from html.entities import html5 as _html5\n": "",
        "        if s in _html5:\n": "        from html.entities import html5 as _html5\n        if s in _html5:\n",
    },
    "inspect.py": {
        "import dis\n": "",
        "dis.COMPILER_FLAG_NAMES": _COMPILER_FLAGS,
        "    for instruction in dis.": "    import dis\n    for instruction in dis.",
        "    return Traceback(": "    import dis\n    return Traceback(",
    },
    "urllib/parse.py": {
        "import ipaddress\n": "",
        "        ip = ipaddress.ip_address(": "        import ipaddress\n        ip = ipaddress.ip_address(",
    },
}


def patch_library(files: Files) -> Files:
    patched = {**files, generated.MODULE: generated.nothing_generated()}
    for path, replacements in _REPLACEMENTS.items():
        source = files[path].decode()
        for old, new in replacements.items():
            if old not in source:
                raise ValueError(f"Pyodide's {path} no longer holds {old!r}")
            source = source.replace(old, new)
        patched[path] = source.encode()
    return patched
