"""Finding every `Text` that a Python file spells out, in any branch, without running it."""

import ast
import io
import json
import re
import tokenize
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from macros.cache import cached, fingerprint

_NOTE = re.compile(r"\s*#\s*Translators:\s*(.+)")
_SCOPES = (ast.Module, ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
# They show a Text as they get it, or fill it with these values alone.
_FILLED_BY = {
    **{name: [] for name in ("Answer", "Step", "Figure", "InputError", "ParaventError", "Note", "Term", "Reminder")},
    "Quantity": ["n"],
}
_LONGEST_VALUE = 60


class Filling(NamedTuple):
    """A call of `format`: its line, and the expression that gives each value."""

    line: int
    values: dict[str, str]


class Literal(NamedTuple):
    line: int
    arguments: dict[str, str | None]
    """By language, or under "" for `Text.of`. None for one that is computed."""
    owner: str
    """The function, class or variable at the top of its file that holds it."""
    role: str
    """What it is given to, for a translator."""
    note: str
    fillings: list[Filling]


class Scan(NamedTuple):
    literals: list[Literal]
    fillings_of_imports: list[tuple[str, str, Filling]]
    """The module that a Text is imported from, as written, its name there, and a call that fills it."""


def scan_folder(files: Mapping[str, bytes]) -> dict[str, Scan]:
    """Kept between builds, since reading all of Paravent's code takes a second."""
    key = Path(__file__).read_bytes() + fingerprint(files)
    found = json.loads(cached(key, lambda: json.dumps({path: scan(each) for path, each in files.items()}).encode()))
    return {
        path: Scan(
            [Literal._make([*each[:-1], [Filling(*filling) for filling in each[-1]]]) for each in literals],
            [(module, name, Filling(*filling)) for module, name, filling in imported],
        )
        for path, (literals, imported) in found.items()
    }


def scan(source: bytes) -> Scan:
    """A file that is not Python has none: importing it tells why."""
    with suppress(SyntaxError, ValueError, RecursionError):
        if b"Text" in source or b".format" in source:
            return _Scanner(source).scan()
    return Scan([], [])


class _Scanner:
    def __init__(self, source: bytes) -> None:
        self._tree = ast.parse(source)
        self._lines = source.decode(tokenize.detect_encoding(io.BytesIO(source).readline)[0]).split("\n")
        self._parents = {child: node for node in ast.walk(self._tree) for child in ast.iter_child_nodes(node)}
        self._imports = {
            alias.asname or alias.name: ("." * node.level + (node.module or ""), alias.name)
            for node in self._parents
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        self._uses: dict[str, list[ast.Name]] = {}
        for node in self._parents:
            if isinstance(node, ast.Name):
                self._uses.setdefault(node.id, []).append(node)

    def scan(self) -> Scan:
        calls = (node for node in self._parents if isinstance(node, ast.Call))
        literals = [
            self._literal(call, arguments) for call in calls if (arguments := self._arguments(call)) is not None
        ]
        imported = [
            (*origin, filling)
            for name, origin in self._imports.items()
            for use in self._uses.get(name, ())
            if self._scope_of(use) is self._tree
            for filling in self._fillings(use)
        ]
        return Scan(sorted(literals, key=lambda each: each.line), imported)

    def _arguments(self, call: ast.Call) -> dict[str, str | None] | None:
        """None if this is no `Text`."""
        if any(each.arg is None for each in call.keywords) or any(isinstance(each, ast.Starred) for each in call.args):
            return None
        named = {str(each.arg): _constant(each.value) for each in call.keywords}
        if self._is_text(call.func, is_likely=bool(named.keys() & {"fr", "en"})):
            return named
        if isinstance(call.func, ast.Attribute) and self._is_text(call.func.value, is_likely=True):
            given = [*call.args, *(each.value for each in call.keywords)]
            if call.func.attr == "of" and given:
                return {"": _constant(given[0])}
        return None

    def _is_text(self, node: ast.expr, *, is_likely: bool) -> bool:
        """Another library may have a class of that name."""
        if isinstance(node, ast.Attribute):
            return node.attr == "Text" and is_likely
        if not isinstance(node, ast.Name):
            return False
        module, name = self._imports.get(node.id, ("", node.id))
        return name == "Text" and (is_likely or module.startswith("rules_core"))

    def _literal(self, call: ast.Call, arguments: dict[str, str | None]) -> Literal:
        top = next(node for node in self._around(call) if self._parents.get(node) is self._tree)
        targets = top.targets if isinstance(top, ast.Assign) else [getattr(top, "target", None)]
        owner = getattr(top, "name", None) or getattr(targets[0], "id", "")
        statement = next(node for node in self._around(call) if isinstance(node, ast.stmt))
        notes = (_NOTE.match(self._lines[line - 2]) for line in (call.lineno, statement.lineno) if line > 1)
        note = next((found[1] for found in notes if found), "")
        return Literal(call.lineno, arguments, owner, self._role(call), note, list(self._fillings(call, follow=True)))

    def _around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            yield node
            node = self._parents[node]
        yield node

    def _role(self, call: ast.Call) -> str:
        for node in self._around(call):
            parent = self._parents.get(node)
            if isinstance(parent, ast.Dict) and node in parent.values:
                return ast.unparse(parent.keys[parent.values.index(node)] or node)[:_LONGEST_VALUE]
            if isinstance(parent, ast.Call) and node is not parent.func:
                name = ast.unparse(parent.func).rpartition(".")[2]
                if name not in ("say", "format", "join"):
                    subject = parent.args and _constant(parent.args[0])
                    keyword = f", {node.arg}" if isinstance(node, ast.keyword) else ""
                    return name + (f' "{subject}"' if subject else "") + keyword
            if isinstance(node, ast.stmt):
                break
        return ""

    def _fillings(self, node: ast.AST, *, follow: bool = False) -> Iterator[Filling]:
        """The calls that are sure to fill this expression. With `follow`, also through the variable that it goes to."""
        parent = self._parents[node]
        above = self._parents.get(parent)
        if isinstance(parent, ast.Attribute) and parent.attr == "format" and isinstance(above, ast.Call):
            if all(each.arg for each in above.keywords):
                values = {str(each.arg): ast.unparse(each.value)[:_LONGEST_VALUE] for each in above.keywords}
                yield Filling(parent.end_lineno or parent.lineno, values)
        elif isinstance(parent, ast.BinOp | ast.BoolOp) or (isinstance(parent, ast.IfExp) and node is not parent.test):
            yield from self._fillings(parent, follow=follow)
        elif isinstance(parent, ast.Call) and node in parent.args and isinstance(parent.func, ast.Name):
            module, name = self._imports.get(parent.func.id, ("", ""))
            if name in _FILLED_BY and module.startswith(("rules_core", "site_calculators")):
                yield Filling(parent.lineno, dict.fromkeys(_FILLED_BY[name], ""))
        elif follow and isinstance(parent, ast.Dict) and node in parent.values:
            yield from self._through_dict(parent, parent.keys[parent.values.index(node)])
        elif follow:
            for use in self._reads(node):
                yield from self._fillings(use)

    def _through_dict(self, mapping: ast.Dict, key: ast.expr | None) -> Iterator[Filling]:
        """With a key that is computed, the only lookup must serve every value."""
        reads: list[ast.expr] = [*self._reads(mapping)] or [mapping]
        for use in reads:
            lookup = self._parents[use]
            if isinstance(lookup, ast.Subscript) and lookup.value is use and key:
                is_computed = not isinstance(lookup.slice, ast.Constant) and len(reads) == 1
                if is_computed or ast.dump(lookup.slice) == ast.dump(key):
                    yield from self._fillings(lookup, follow=True)

    def _reads(self, value: ast.AST) -> Iterator[ast.Name]:
        """Where the variable that takes this value is read, while it is sure to hold it in some case."""
        statement = self._parents[value]
        if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.NamedExpr) or statement.value is not value:
            return
        target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
        if not isinstance(target, ast.Name):
            return
        home = self._scope_of(target)
        uses = sorted((use for use in self._uses[target.id] if self._scope_of(use) is home), key=self._order)
        stores = [use for use in uses if not isinstance(use.ctx, ast.Load)]
        for use in uses if len(stores) == 1 else uses[uses.index(target) + 1 :]:
            if isinstance(use.ctx, ast.Load):
                if not self._are_alternatives(use, target):
                    yield use
            elif use is not target and self._replaces(use, target, uses):
                return

    def _order(self, use: ast.Name) -> tuple[int, int]:
        """A variable takes its value once the whole statement has been worked out."""
        parent = self._parents[use]
        if isinstance(use.ctx, ast.Store) and isinstance(parent, ast.Assign | ast.AnnAssign | ast.NamedExpr):
            return parent.end_lineno or 0, parent.end_col_offset or 0
        return use.lineno, use.col_offset - 1

    def _replaces(self, later: ast.Name, first: ast.Name, uses: list[ast.Name]) -> bool:
        """Branches that each set a variable, with no reading between them, all lead to its next reading."""
        between = uses[uses.index(first) + 1 : uses.index(later)]
        block = self._parents[self._parents[later]]
        is_sure = block in self._around(first) and not self._are_alternatives(later, first)
        return is_sure or any(isinstance(use.ctx, ast.Load) for use in between)

    def _are_alternatives(self, one: ast.AST, other: ast.AST) -> bool:
        """Whether they stand in two branches of one `if`."""
        ours, theirs = set(self._around(one)), set(self._around(other))
        return any(
            isinstance(node, ast.If)
            and any(set(node.body) & a and set(node.orelse) & b for a, b in ((ours, theirs), (theirs, ours)))
            for node in ours & theirs
        )

    def _scope_of(self, use: ast.Name) -> ast.AST:
        """The scope that a variable belongs to."""
        stores = [each for each in self._uses[use.id] if not isinstance(each.ctx, ast.Load)]
        owners = {next(node for node in self._around(each) if isinstance(node, _SCOPES)) for each in stores}
        for scope in (node for node in self._around(use) if isinstance(node, _SCOPES)):
            parameters = ast.walk(scope.args) if hasattr(scope, "args") else ()
            if scope in owners or any(isinstance(each, ast.arg) and each.arg == use.id for each in parameters):
                return scope
        return self._tree


def _constant(node: ast.expr) -> str | None:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        left, right = _constant(node.left), _constant(node.right)
        return None if left is None or right is None else left + right
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
