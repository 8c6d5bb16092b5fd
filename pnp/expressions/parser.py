"""The expression language, compiled to closures. Nothing here can reach Python itself."""

import re
from collections.abc import Callable, Mapping
from types import FunctionType
from typing import Any, NamedTuple

from pnp.diagnostics import suggest
from pnp.expressions.closures import applied, choice, comprehension, logical, lookup, metered
from pnp.expressions.colors import to_color
from pnp.expressions.functions import Functions
from pnp.expressions.values import (
    Fault,
    Phrase,
    add,
    contains,
    divide,
    equal,
    joined,
    member,
    to_number,
)
from pnp.expressions.variables import Expr, constant
from pnp.faces import MM_PER_PT

_TOKEN = re.compile(
    r"""(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:%|mm\b|pt\b)? | \#\w* | '[^']*' | "[^"]*"
    | [^\W\d]\w* | [=!<>]= | \S""",
    re.VERBOSE,
)
_PIECE = re.compile(
    r"""(?P<kept>\\. | \{icon:[^{}]*\})
    | \{(?P<code>(?:'[^']*'|"[^"]*"|[^{}'"])*)\} | (?P<odd>[{}])""",
    re.VERBOSE | re.DOTALL,
)
_MAX_TOKENS = 400
_MAX_DEPTH = 40
_LITERALS: Mapping[str, Any] = {"true": True, "false": False, "none": None}
KEYWORDS = frozenset({"and", "or", "not", "if", "else", "in", "for", *_LITERALS})
_CHOICE, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN = range(8)
_OPERATORS: Mapping[str, tuple[int, Callable[[Any, Any], Any]]] = {
    "==": (_COMPARISON, equal),
    "!=": (_COMPARISON, lambda a, b: not equal(a, b)),
    "<": (_COMPARISON, lambda a, b: to_number(a) < to_number(b)),
    "<=": (_COMPARISON, lambda a, b: to_number(a) <= to_number(b)),
    ">": (_COMPARISON, lambda a, b: to_number(a) > to_number(b)),
    ">=": (_COMPARISON, lambda a, b: to_number(a) >= to_number(b)),
    "in": (_COMPARISON, contains),
    "not in": (_COMPARISON, lambda a, b: not contains(a, b)),
    "+": (_SUM, add),
    "-": (_SUM, lambda a, b: to_number(a) - to_number(b)),
    "*": (_PRODUCT, lambda a, b: to_number(a) * to_number(b)),
    "/": (_PRODUCT, divide),
}
_HINTS = {
    "=": "Compare with ==.",
    "%": "A percentage follows its number directly; mod(a, b) gives a remainder.",
    "&": "Write 'and'.",
    "|": "Write 'or'. Plural forms belong in the game's texts.",
    "!": "Write 'not'.",
    "?": "Write a choice as: a if condition else b.",
}


class Dialect(NamedTuple):
    """What differs with the key whose value is being read."""

    functions: Functions
    # The name of which a percentage is taken; without one, 50% is 0.5.
    whole: str | None = None
    in_points: bool = False
    renamed: Mapping[str, str] = {}
    # Told of each `name.member`.
    on_member: Callable[[str, str], None] | None = None


def compile_expression(source: str, dialect: Dialect) -> Expr:
    parser = _Parser(source, dialect)
    result = parser.expression()
    if parser.peek():
        raise parser.unexpected("the end")
    return result


def compile_string(source: str, dialect: Dialect) -> Expr:
    """Text with expressions in braces. One expression alone keeps its value's type."""
    if "{" not in source and "}" not in source:
        return constant(Phrase(source))
    pieces: list[Expr] = []
    position = 0
    for match in _PIECE.finditer(source):
        if match["odd"]:
            hint = "Write \\{ or \\} for the character itself, and icon(path) for a computed icon."
            raise Fault("template-syntax", f"'{match['odd']}' has no partner in '{source}'", hint)
        if match["code"] is not None:
            if match.start() > position:
                pieces.append(constant(Phrase(source[position : match.start()])))
            pieces.append(compile_expression(match["code"], dialect))
            position = match.end()
    if position < len(source):
        pieces.append(constant(Phrase(source[position:])))
    return pieces[0] if len(pieces) == 1 else applied(lambda *values: joined(values), *pieces)


class _Parser:
    def __init__(self, source: str, dialect: Dialect) -> None:
        self.source = source
        self.dialect = dialect
        self.tokens: list[str] = _TOKEN.findall(source)
        self.position = 0
        self.depth = 0
        if len(self.tokens) > _MAX_TOKENS:
            raise self.too_complex()
        # Room to peek past the end.
        self.tokens += ("", "", "")

    def too_complex(self) -> Fault:
        return Fault("template-limit", "this expression is too long", "Name its parts under `let`.")

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.position + ahead]

    def accept(self, token: str) -> bool:
        found = self.tokens[self.position] == token
        self.position += found
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(f"'{token}'")

    def unexpected(self, wanted: str) -> Fault:
        token = self.peek()
        found = f"'{token}'" if token else "nothing more"
        usual = "This is an expression: words go in 'quotes', and each bracket needs its partner."
        message = f"expected {wanted} but found {found} in '{self.source[:80]}'"
        return Fault("template-syntax", message, _HINTS.get(token, usual))

    def name(self) -> str:
        token = self.peek()
        if not token.isidentifier():
            raise self.unexpected("a name")
        self.position += 1
        return token

    def expression(self, level: int = _CHOICE) -> Expr:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise self.too_complex()
        left = self.prefixed()
        compared = False
        while True:
            token = self.peek()
            if token == "not" and self.peek(1) == "in":
                token = "not in"
            if token in _OPERATORS and _OPERATORS[token][0] >= level:
                strength, operation = _OPERATORS[token]
                if compared and strength == _COMPARISON:
                    raise self.unexpected("'and' between two comparisons")
                compared = strength == _COMPARISON
                self.position += len(token.split())
                combine = metered if token in ("+", "in", "not in") else applied
                left = combine(operation, left, self.expression(strength + 1))
            elif (token == "and" and level <= _AND) or (token == "or" and level <= _OR):
                self.position += 1
                left = logical(token, left, self.expression(_NOT if token == "and" else _AND))
            elif level == _CHOICE and self.accept("if"):
                condition = self.expression(_OR)
                self.expect("else")
                left = choice(condition, left, self.expression())
            else:
                self.depth -= 1
                return left

    def prefixed(self) -> Expr:
        if self.accept("not"):
            return applied(lambda value: not value, self.expression(_NOT))
        if self.accept("-"):
            return applied(lambda value: -to_number(value), self.expression(_SIGN))
        if self.accept("+"):
            return applied(to_number, self.expression(_SIGN))
        if self.peek(1) == "." and self.dialect.on_member:
            self.dialect.on_member(self.peek(), self.peek(2))
        value = self.atom()
        while True:
            if self.accept("."):
                value = applied(member, value, constant(self.name()))
            elif self.accept("["):
                value = applied(member, value, self.expression())
                self.expect("]")
            else:
                return value

    def atom(self) -> Expr:
        token = self.peek()
        if token in ("(", "{"):
            self.position += 1
            inner = self.expression()
            self.expect(")" if token == "(" else "}")
            return inner
        if self.accept("["):
            return self.listing()
        if token.isidentifier() and token not in KEYWORDS:
            self.position += 1
            if self.accept("("):
                return self.call(token)
            return lookup(self.dialect.renamed.get(token, token))
        if token in _LITERALS:
            value = constant(_LITERALS[token])
        elif len(token) > 1 and token[0] in "'\"":
            value = constant(Phrase(token[1:-1]))
        elif token.startswith("#"):
            value = constant(to_color(token))
        elif token not in ("", ".") and token[0] in ".0123456789":
            value = self.number(token)
        else:
            raise self.unexpected("a value")
        self.position += 1
        return value

    def number(self, token: str) -> Expr:
        amount = to_number(float(token.rstrip("%mpt")))
        if token.endswith("%"):
            whole = self.dialect.whole
            if whole is None:
                return constant(amount / 100)
            return Expr(lambda scope: scope[whole] * amount / 100, frozenset({whole}))
        if token.endswith("mm") and self.dialect.in_points:
            return constant(amount / MM_PER_PT)
        if token.endswith("pt") and not self.dialect.in_points:
            return constant(amount * MM_PER_PT)
        return constant(amount)

    def listing(self) -> Expr:
        if self.accept("]"):
            return constant([])
        first = self.expression()
        if self.accept("for"):
            name = self.name()
            self.expect("in")
            source = self.expression(_OR)
            condition = self.expression(_OR) if self.accept("if") else constant(True)
            self.expect("]")
            return comprehension(first, name, source, condition)
        return applied(lambda *values: list(values), *self.rest([first], "]"))

    def rest(self, entries: list[Expr], closer: str) -> list[Expr]:
        while self.accept(","):
            entries.append(self.expression())
        self.expect(closer)
        return entries

    def call(self, name: str) -> Expr:
        function = self.dialect.functions.get(name)
        if function is None:
            hint = suggest(name, self.dialect.functions)
            raise Fault("unknown-function", f"there is no function '{name}'", hint)
        arguments = [] if self.accept(")") else self.rest([self.expression()], ")")
        _check_arity(name, function, len(arguments))
        return metered(function, *arguments)


def _check_arity(name: str, function: Callable[..., Any], given: int) -> None:
    assert isinstance(function, FunctionType)
    most = function.__code__.co_argcount
    least = most - len(function.__defaults__ or ())
    takes_more = function.__code__.co_flags & 0x04  # inspect.CO_VARARGS, without its import
    if given < least or (given > most and not takes_more):
        wanted = f"{least} or more" if takes_more else least if least == most else f"{least}-{most}"
        hint = f"Write {name}({', '.join(function.__code__.co_varnames[:most])})."
        raise Fault("template-syntax", f"{name}() takes {wanted} values, not {given}", hint)
