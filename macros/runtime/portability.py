"""What a Python newer than the browser's accepts, and the browser's would not."""

import ast
import builtins
import warnings
from collections.abc import Iterator

from macros.errors import at
from macros.runtime.imports import never_true
from rules_core.errors import quoted
from rules_core.text import Text

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

_SYNTAX = Text(
    fr="le navigateur a Python {python}, qui ne connaît pas cette syntaxe : {cause}.",
    en="the browser has Python {python}, which does not know this syntax: {cause}.",
)
_ANNOTATION = Text(
    fr="le navigateur a Python {python}, qui évalue les annotations sans attendre, et ne peut pas encore évaluer "
    "{annotation}. Mettez toute l'annotation entre guillemets, ou commencez le fichier par {future}.",
    en="the browser has Python {python}, which evaluates annotations at once, and cannot yet evaluate {annotation}. "
    "Put the whole annotation in quotes, or start the file with {future}.",
)


def version_faults(file: object, source: bytes, python: tuple[int, int]) -> Iterator[Text]:
    """`python` is the browser's version."""
    version = "{}.{}".format(*python)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, feature_version=python)
    except SyntaxError as error:
        yield at(f"{file}:{error.lineno}", _SYNTAX.format(python=version, cause=error.msg))
        return
    imported = {alias.name for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) for alias in node.names}
    # After `import *`, any name may be known.
    if imported.isdisjoint({"annotations", "*"}):
        known = {*dir(builtins), *(name for n in ast.walk(tree) if isinstance(n, ast.Global) for name in n.names)}
        for annotation in _too_early(tree.body, known):
            problem = _ANNOTATION.format(
                python=version,
                annotation=quoted(ast.unparse(annotation)),
                future=quoted("from __future__ import annotations"),
            )
            yield at(f"{file}:{annotation.lineno}", problem)


def _too_early(body: list[ast.stmt], known: set[str], *, is_function: bool = False) -> Iterator[ast.expr]:
    """The annotations that cannot be evaluated where they stand. `known` gains the names that the body binds."""
    functions: list[tuple[list[ast.stmt], set[str]]] = []

    def visit(node: ast.AST, names: set[str], skips_variables: bool) -> Iterator[ast.expr]:
        generic = {each.name for each in getattr(node, "type_params", ())}
        if isinstance(node, _FUNCTIONS):
            arguments = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
            annotations = filter(None, [*(each.annotation for each in arguments), node.returns])
            yield from (each for each in annotations if _fails(each, names | generic))
            functions.append((node.body, generic | {each.arg for each in arguments}))
        elif isinstance(node, ast.ClassDef):
            inside = names | generic
            for statement in node.body:
                yield from visit(statement, inside, False)
        elif isinstance(node, ast.AnnAssign):
            yield from visit(node.target, names, skips_variables) if node.value else ()
            if not skips_variables and _fails(node.annotation, names):
                yield node.annotation
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        else:
            skipped = isinstance(node, ast.If) and never_true(node.test)
            for child in getattr(node, "orelse", ()) if skipped else ast.iter_child_nodes(node):
                yield from visit(child, names, skips_variables)
        if not isinstance(node, ast.alias) and isinstance(name := getattr(node, "name", None), str):
            names.add(name)

    for statement in body:
        # Python never evaluates the annotations of a function's variables.
        yield from visit(statement, known, is_function)
    # A function's body runs later, when the names around it are bound.
    for statements, own in functions:
        yield from _too_early(statements, known | own | _type_parameters(body), is_function=True)


def _type_parameters(body: list[ast.stmt]) -> set[str]:
    return {
        each.name for statement in body for node in ast.walk(statement) for each in getattr(node, "type_params", ())
    }


def _fails(annotation: ast.expr, known: set[str]) -> bool:
    nodes = list(ast.walk(annotation))
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    if any(isinstance(node, ast.Name) and node.id not in known | own for node in nodes):
        return True
    # As in `"Leg" | None`: a string takes no `|`, unless it is beside one of `typing`'s own types.
    unions = (node for node in nodes if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr))
    return any(_is_text(a) and _is_plain(b) for n in unions for a, b in ((n.left, n.right), (n.right, n.left)))


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_plain(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or (isinstance(node, ast.Name) and hasattr(builtins, node.id))
