"""The ids that an answer's steps refer to, read from every branch of the source."""

import ast
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from macros.answers import calculator_place
from macros.cache import cached
from macros.discovery import RuleSetCode
from macros.errors import at, blaming
from macros.site import Site
from rules_core.errors import quoted
from rules_core.text import Text
from site_calculators.answer import NextStep, Step
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate

_NO_HEADING = Text(
    fr="cette étape renvoie au titre {heading}, qui ne figure dans aucune page.",
    en="this step refers to the heading {heading}, which no page has.",
)
_NO_CALCULATOR = Text(
    fr="cette étape mène au calculateur {id}, qui n'existe pas.",
    en="this step leads to the calculator {id}, which does not exist.",
)

Reference = tuple[str, str, str]
"""Its place, the parameter that takes it ("rule" or "calculator"), and the id."""

_Scopes = Sequence[ast.AST]
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def step_faults(site: Site) -> list[Text]:
    """Each `Step` whose rule is no heading, and each `NextStep` whose calculator does not exist."""
    faults = []
    view, calculators = site.view(site.project.languages[0]), site.catalog.ids(Calculator)
    for code in site.rule_sets:
        for place, parameter, id in _references(site, code):
            if parameter == "rule" and view.link(code.id, id) is None:
                faults.append(at(place, _NO_HEADING.format(heading=f"{{#{id}}}")))
            elif parameter == "calculator" and id not in calculators:
                faults.append(at(place, _NO_CALCULATOR.format(id=quoted(id))))
    return faults


def _references(site: Site, code: RuleSetCode) -> list[Reference]:
    if code.shipped:
        # Its ids come from its own files alone, so the search can be kept.
        key = repr((site.editions[code.id], code.packages)).encode() + Path(__file__).read_bytes()
        return list(map(tuple, json.loads(cached(key, lambda: json.dumps(_in_source(code)).encode()))))
    found = _in_source(code)
    written = {id for _, _, id in found}
    return found + [each for each in _in_default_answers(site, code) if each[2] not in written]


def _in_default_answers(site: Site, code: RuleSetCode) -> Iterator[Reference]:
    """An id that is computed only shows in an answer."""
    for calculator in site.catalog.all(Calculator, code.id):
        with blaming(place := calculator_place(calculator)):
            answer = evaluate(calculator, {}, site.project.languages[0], site.house).answer
            if answer:
                yield from ((place, "rule", str(step.rule)) for step in answer.steps if step.rule)
                yield from ((place, "calculator", str(step.calculator)) for step in answer.next_steps)


def _in_source(code: RuleSetCode) -> list[Reference]:
    sources = [_Source(module) for module in code.modules if str(module.__file__).endswith(".py")]
    found: list[Reference] = []
    takers = [(_Parameter(Step, "rule", 1), "rule"), (_Parameter(NextStep, "calculator", 1), "calculator")]
    for parameter, kind in takers:
        for source in sources:
            for argument, scopes in source.arguments(*parameter):
                for line, value in source.values(argument, scopes):
                    if isinstance(value, str) and value:
                        found.append((f"{source.file}:{line}", kind, value))
                    # A function that hands its own parameter on takes an id too.
                    elif isinstance(value, _Parameter) and (value, kind) not in takers:
                        takers.append((value, kind))
    return list(dict.fromkeys(found))


class _Parameter(NamedTuple):
    function: object
    """Its definition, if it is inside another."""
    name: str
    position: int | None


class _Source:
    def __init__(self, module: ModuleType) -> None:
        self.file = str(module.__file__)
        self._names = vars(module)
        self._calls = list(self._calls_in(ast.parse(Path(self.file).read_bytes()), ()))

    def _calls_in(self, node: ast.AST, scopes: _Scopes) -> Iterator[tuple[object, ast.Call, _Scopes]]:
        if isinstance(node, ast.Call):
            yield self._global(node.func), node, scopes
        for child in ast.iter_child_nodes(node):
            yield from self._calls_in(child, (node, *scopes) if isinstance(node, _FUNCTIONS) else scopes)

    def _global(self, node: ast.expr) -> object:
        """What a dotted name stands for in the module."""
        if isinstance(node, ast.Attribute):
            owner = self._global(node.value)
            return vars(owner).get(node.attr) if isinstance(owner, ModuleType | type) else None
        return self._names.get(node.id) if isinstance(node, ast.Name) else None

    def arguments(self, function: object, parameter: str, position: int | None) -> Iterator[tuple[ast.expr, _Scopes]]:
        """What each call gives for this parameter."""
        for called, call, scopes in self._calls:
            given = call.args
            if called is partial and given:
                called, given = self._global(given[0]), given[1:]
            if called is function or (isinstance(function, ast.AST) and self._is_call_of(call, function, scopes)):
                yield from ((each.value, scopes) for each in call.keywords if each.arg == parameter)
                if position is not None and not any(isinstance(each, ast.Starred) for each in given[:position]):
                    yield from ((each, scopes) for each in given[position : position + 1])

    @staticmethod
    def _is_call_of(call: ast.Call, inner: ast.AST, scopes: _Scopes) -> bool:
        """Whether it calls this function, which is defined inside another."""
        is_named = isinstance(call.func, ast.Name) and call.func.id == getattr(inner, "name", None)
        return is_named and any(inner in ast.iter_child_nodes(scope) for scope in scopes)

    def values(self, node: ast.expr, scopes: _Scopes, depth: int = 0) -> Iterator[tuple[int, object]]:
        """Each value that an expression is seen to be able to take, with the line to blame."""
        options: Sequence[ast.expr] = ()
        match node:
            case ast.Constant(value):
                yield node.lineno, value
            case ast.IfExp(_, body, orelse):
                options = [body, orelse]
            case ast.BoolOp(operator, operands):
                options = operands if isinstance(operator, ast.Or) else operands[-1:]
            case ast.Subscript(ast.Dict(_, items), _):
                options = items
            case ast.Subscript(table, key) if not _scope_of(table, scopes):
                if isinstance(known := self._global(table), Mapping):
                    is_fixed = isinstance(key, ast.Constant)
                    picked = [known.get(getattr(key, "value", None))] if is_fixed else known.values()
                    yield from ((node.lineno, each) for each in picked)
            case ast.Name(name) if scope := _scope_of(node, scopes):
                options = list(_assigned(name, scope))
                if not options:
                    yield from self._parameter(name, scope, is_inner=scope is not scopes[-1])
            case ast.Name() | ast.Attribute() if not _scope_of(node, scopes):
                yield node.lineno, self._global(node)
        for option in options if depth < 5 else ():
            yield from self.values(option, scopes, depth + 1)

    def _parameter(self, name: str, scope: ast.AST, *, is_inner: bool) -> Iterator[tuple[int, object]]:
        if not isinstance(scope, ast.FunctionDef):
            return
        positional = [each.arg for each in (*scope.args.posonlyargs, *scope.args.args)]
        function = scope if is_inner else self._names.get(scope.name)
        if function and name in (*positional, *(each.arg for each in scope.args.kwonlyargs)):
            yield scope.lineno, _Parameter(function, name, positional.index(name) if name in positional else None)


def _scope_of(node: ast.expr, scopes: _Scopes) -> ast.AST | None:
    """The function that binds this name, or the first of a dotted one."""
    while isinstance(node, ast.Attribute):
        node = node.value
    name = getattr(node, "id", None)

    def binds(each: ast.AST) -> bool:
        is_stored = isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store) and each.id == name
        return is_stored or (isinstance(each, ast.arg) and each.arg == name)

    return next((scope for scope in scopes if any(map(binds, ast.walk(scope)))), None)


def _assigned(name: str, scope: ast.AST) -> Iterator[ast.expr]:
    """What a function assigns to a variable. Nothing, if it builds the value up from parts."""
    values: list[ast.expr] = []
    for node in ast.walk(scope):
        if isinstance(node, ast.AugAssign) and getattr(node.target, "id", None) == name:
            return
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                pairs = [(target, node.value)]
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    pairs = list(zip(target.elts, node.value.elts, strict=False))
                values += (value for each, value in pairs if getattr(each, "id", None) == name)
    if not any(getattr(each, "id", None) == name for value in values for each in ast.walk(value)):
        yield from values
