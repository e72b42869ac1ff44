"""Snowball's stemmers as JavaScript.

Its makers publish them for Python alone, as generated code that uses a small part of the language. That part is
translated here, statement by statement. The version is pinned, and a test holds each stemmer against its original.
"""

import ast
import json
from collections.abc import Iterable
from typing import TypeGuard

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.RShift: ">>",
    ast.USub: "-",
    ast.Not: "!",
    ast.Or: "||",
    ast.Eq: "===",
    ast.NotEq: "!==",
    ast.Is: "===",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_FUNCTIONS = {"len": "{}.length", "ord": "{}.charCodeAt(0)", "min": "Math.min({}, {})"}
_STRING_METHODS = {"startswith": "startsWith", "endswith": "endsWith"}
_AMONG = "const Among = (s, substring_i, result, method = null) => ({ s, substring_i, result, method });"


def javascript(base: str, stemmer: str) -> str:
    """A module whose default export stems a word, from the sources of `BaseStemmer` and of one language's class.

    It has no object: each attribute is a variable of the module, and each method a function, named with a `$`.
    """
    members = [member for source in (base, stemmer) for member in _first_class(source).body]
    attributes = {f"${node.attr}" for member in members for node in ast.walk(member) if _is_set_attribute(node)}
    values = {f"${name}" for member in members if isinstance(member, ast.Assign) for name in _assigned(member)}
    return "\n".join([_AMONG, _declared(attributes | values), *map(_member, members), "export default $stemWord;"])


def _first_class(source: str) -> ast.ClassDef:
    return next(node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))


def _is_set_attribute(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)


def _assigned(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def _declared(names: set[str]) -> str:
    return f"let {', '.join(sorted(names))};" if names else ""


def _member(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name="__init__" | "copy_from" | "stemWords"):
            return ""
        case ast.FunctionDef(name=name, args=ast.arguments(args=[_, *arguments]), body=body):
            parameters = [argument.arg for argument in arguments]
            variables = _declared(_assigned(node) - set(parameters))
            return f"function ${name}({', '.join(parameters)}) {{ {variables} {_block(body)} }}"
        case ast.Assign(targets=[ast.Name(name)], value=value):
            return f"${name} = {_value(value)};"
    return _statement(node)


def _block(body: list[ast.stmt]) -> str:
    return "\n".join(map(_statement, body))


def _statement(node: ast.stmt) -> str:
    match node:
        case ast.Pass() | ast.Assert() | ast.Expr(ast.Constant()):
            return ""
        case ast.Expr(value):
            return f"{_value(value)};"
        case ast.Assign(targets, value):
            return f"{' = '.join(map(_value, [*targets, value]))};"
        case ast.AugAssign(target, operator, value):
            return f"{_value(target)} {_OPERATORS[type(operator)]}= {_value(value)};"
        case ast.Return(ast.expr() as value):
            return f"return {_value(value)};"
        case ast.Break() | ast.Continue():
            return f"{ast.unparse(node)};"
        case ast.If(test, body, otherwise):
            return f"if ({_value(test)}) {{ {_block(body)} }}" + (f" else {{ {_block(otherwise)} }}" * bool(otherwise))
        case ast.While(test, body, []):
            return f"while ({_value(test)}) {{ {_block(body)} }}"
        case ast.For(ast.Name(name), ast.Call(ast.Name("range"), [start, stop, *step]), body, []):
            by = ast.literal_eval(step[0]) if step else 1
            goes_on = f"{name} {'<' if by > 0 else '>'} {_value(stop)}"
            return f"for ({name} = {_value(start)}; {goes_on}; {name} += {by}) {{ {_block(body)} }}"
        case ast.For(ast.Name(name), ast.Tuple() as items, body, []):
            return f"for ({name} of {_value(items)}) {{ {_block(body)} }}"
        # Python has no labels, so Snowball leaves a block by raising an exception named after it.
        case ast.Try(body, [ast.ExceptHandler(ast.Name(label), None, [ast.Pass()])], [], []):
            return f"{label}: {{ {_block(body)} }}"
        case ast.Raise(ast.Call(ast.Name(label))):
            return f"break {label};"
    raise ValueError(f"Snowball's statement cannot be translated: {ast.unparse(node)}")


def _values(nodes: Iterable[ast.expr]) -> str:
    return ", ".join(map(_value, nodes))


def _value(node: ast.expr) -> str:
    match node:
        case ast.Constant(value):
            return json.dumps(value, ensure_ascii=False)
        case ast.Name(name):
            # A table may name a method of its class, which is later handed `self`.
            return "null" if name == "self" else f"${name}" if name.startswith("__") else name
        case ast.Attribute(ast.Name(owner), name):
            return f"${name}" if owner == "self" or owner.endswith("Stemmer") else f"{owner}.{name}"
        case ast.List(items) | ast.Tuple(items):
            return f"[{_values(items)}]"
        case ast.Set(letters):
            return json.dumps("".join(map(ast.literal_eval, letters)), ensure_ascii=False)
        case ast.Subscript(owner, ast.Slice(ast.expr() as start, stop, None)):
            return f"{_value(owner)}.slice({_values([start, stop] if stop else [start])})"
        case ast.Subscript(owner, index):
            return f"{_value(owner)}[{_value(index)}]"
        case ast.UnaryOp(operator, operand):
            return f"{_OPERATORS[type(operator)]}{_value(operand)}"
        case ast.Compare(letter, [ast.In() | ast.NotIn() as operator], [letters]):
            return f"{'!' * isinstance(operator, ast.NotIn)}{_value(letters)}.includes({_value(letter)})"
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return f"({_value(left)} {_OPERATORS[type(sign)]} {_value(right)})"
        case ast.BoolOp(operator, operands):
            return f"({_OPERATORS[type(operator)].join(map(_value, operands))})"
        case ast.Call(ast.Name(name), arguments) if name in _FUNCTIONS:
            return _FUNCTIONS[name].format(*map(_value, arguments))
        case ast.Call(ast.Attribute(text, name), [part, *bounds]) if name in _STRING_METHODS:
            return f"{_value(text)}.slice({_values(bounds)}).{_STRING_METHODS[name]}({_value(part)})"
        case ast.Call(function, arguments, []):
            return f"{_value(function)}({_values(arguments)})"
    raise ValueError(f"Snowball's expression cannot be translated: {ast.unparse(node)}")
