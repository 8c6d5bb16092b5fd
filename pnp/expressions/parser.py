"""The expression language, compiled to closures. Nothing here can reach Python itself."""

import operator
import re
from collections.abc import Callable, Mapping
from types import FunctionType
from typing import Any, NamedTuple

from pnp.diagnostics import suggest
from pnp.expressions import closures, values
from pnp.expressions.closures import applied, metered, numeric
from pnp.expressions.colors import to_color
from pnp.expressions.functions import Functions
from pnp.expressions.names import PNP
from pnp.expressions.values import Fault, Phrase, contains, equal, joined, to_number
from pnp.expressions.variables import Expr, constant, names_of
from pnp.faces import MM_PER_PT
from pnp.messages import Message, message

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
# Each with its strength, and how it is applied.
_OPERATORS: Mapping[str, tuple[int, Callable[..., Expr], Any]] = {
    "or": (_OR, closures.logical, "or"),
    "and": (_AND, closures.logical, "and"),
    "==": (_COMPARISON, applied, equal),
    "!=": (_COMPARISON, applied, lambda a, b: not equal(a, b)),
    "<": (_COMPARISON, numeric, operator.lt),
    "<=": (_COMPARISON, numeric, operator.le),
    ">": (_COMPARISON, numeric, operator.gt),
    ">=": (_COMPARISON, numeric, operator.ge),
    "in": (_COMPARISON, metered, contains),
    "not in": (_COMPARISON, metered, lambda a, b: not contains(a, b)),
    "+": (_SUM, metered, values.add),
    "-": (_SUM, numeric, operator.sub),
    "*": (_PRODUCT, numeric, operator.mul),
    "/": (_PRODUCT, numeric, values.divide),
}
_PREFIXES: Mapping[str, tuple[int, Callable[[Any], Any]]] = {
    "not": (_NOT, operator.not_),
    "-": (_SIGN, lambda value: -to_number(value)),
    "+": (_SIGN, to_number),
}
# Signs of other languages, which have hints of their own.
_FOREIGN = {"=": "equals", "%": "percent", "&": "and", "|": "or", "!": "not", "?": "choice"}


class Dialect(NamedTuple):
    """What differs with the key whose value is being read."""

    functions: Functions
    # The name of which a percentage is taken; without one, 50% is 0.5.
    whole: str | None = None
    in_points: bool = False
    renamed: Mapping[str, str] = {}
    # Told of each `name.member`.
    on_member: Callable[[str, str], None] | None = None
    # Told of each function that is called at once, since its arguments are constant.
    on_call: Callable[[str], None] | None = None


def compile_expression(source: str, dialect: Dialect) -> Expr:
    parser = _Parser(source, dialect)
    result = parser.expression()
    if parser.peek():
        raise parser.unexpected(message("expected_end"))
    return result


def compile_string(source: str, dialect: Dialect) -> Expr:
    """Text with expressions in braces. One expression alone keeps its value's type."""
    if "{" not in source and "}" not in source:
        return constant(Phrase(source))
    pieces: list[Expr] = []
    position = 0
    for match in _PIECE.finditer(source):
        if match["odd"]:
            raise Fault("template-syntax_brace", brace=match["odd"], source=source)
        if match["code"] is not None:
            if match.start() > position:
                pieces.append(constant(Phrase(source[position : match.start()])))
            pieces.append(compile_expression(match["code"], dialect))
            position = match.end()
    if position < len(source):
        pieces.append(constant(Phrase(source[position:])))
    return pieces[0] if len(pieces) == 1 else applied(lambda *parts: joined(parts), *pieces)


class _Parser:
    def __init__(self, source: str, dialect: Dialect) -> None:
        self.source, self.dialect = source, dialect
        self.tokens: list[str] = _TOKEN.findall(source)
        self.position = self.depth = 0
        if len(self.tokens) > _MAX_TOKENS:
            raise Fault("template-limit_expression")
        # Room to peek past the end.
        self.tokens += ("", "", "")

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.position + ahead]

    def accept(self, token: str) -> bool:
        found = self.tokens[self.position] == token
        self.position += found
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(message("list_quoted", text=token))

    def unexpected(self, wanted: Message) -> Fault:
        found, source = self.peek(), self.source[:80]
        facts = {"wanted": wanted, "found": found, "ended": not found, "source": source}
        return Fault("template-syntax_unexpected", None, None, sign=_FOREIGN.get(found), **facts)

    def name(self) -> str:
        token = self.peek()
        if not token.isidentifier():
            raise self.unexpected(message("expected_name"))
        self.position += 1
        return token

    def expression(self, level: int = _CHOICE) -> Expr:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise Fault("template-limit_expression")
        left = self.prefixed()
        compared = False
        while True:
            token = self.peek()
            if token == "not" and self.peek(1) == "in":
                token = "not in"
            if token in _OPERATORS and _OPERATORS[token][0] >= level:
                strength, combine, operation = _OPERATORS[token]
                if compared and strength == _COMPARISON:
                    raise self.unexpected(message("expected_and"))
                compared = strength == _COMPARISON
                self.position += len(token.split())
                left = combine(operation, left, self.expression(strength + 1))
            elif level == _CHOICE and self.accept("if"):
                condition = self.expression(_OR)
                self.expect("else")
                left = closures.choice(condition, left, self.expression())
            else:
                self.depth -= 1
                return left

    def prefixed(self) -> Expr:
        if prefix := _PREFIXES.get(self.peek()):
            self.position += 1
            return applied(prefix[1], self.expression(prefix[0]))
        if self.peek(1) == "." and self.peek(2) != PNP and self.dialect.on_member:
            self.dialect.on_member(self.peek(), self.peek(2))
        value = self.atom()
        while self.peek() in (".", "["):
            if self.accept("."):
                read = values.member_derived if self.accept(PNP) else values.member_named
                value = applied(read, value, constant(self.name()))
            elif self.accept("["):
                is_written = self.peek().startswith(("'", '"')) and self.peek(1) == "]"
                pick = values.member_named if is_written else values.member
                value = applied(pick, value, self.expression())
                self.expect("]")
        return value

    def atom(self) -> Expr:
        token = self.peek()
        if token in ("(", "{"):
            self.position += 1
            inner = self.expression()
            self.expect(")" if token == "(" else "}")
            return inner
        if token in ("[", PNP):
            self.position += 1
            if token == "[":
                return self.listing()
            name = self.name()
            return closures.lookup_derived(name, self.dialect.renamed.get(name, name))
        if token.isidentifier() and token not in KEYWORDS:
            self.position += 1
            if self.accept("("):
                return self.call(token)
            name = self.dialect.renamed.get(token, token)
            return Expr(operator.itemgetter(name), frozenset({name}))
        if token in _LITERALS:
            value = constant(_LITERALS[token])
        elif len(token) > 1 and token[0] in "'\"":
            value = constant(Phrase(token[1:-1]))
        elif token.startswith("#"):
            value = constant(to_color(token))
        elif token not in ("", ".") and token[0] in ".0123456789":
            value = self.number(token)
        else:
            raise self.unexpected(message("expected_value"))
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
            return closures.comprehension(first, name, source, condition)
        return applied(lambda *entries: list(entries), *self.rest([first], "]"))

    def rest(self, entries: list[Expr], closer: str) -> list[Expr]:
        while self.accept(","):
            entries.append(self.expression())
        self.expect(closer)
        return entries

    def call(self, name: str) -> Expr:
        function = self.dialect.functions.get(name)
        if function is None:
            hint = suggest(name, self.dialect.functions)
            raise Fault("unknown-function", hint=hint, name=name)
        arguments = [] if self.accept(")") else self.rest([self.expression()], ")")
        assert isinstance(function, FunctionType)
        code, given = function.__code__, len(arguments)
        most = code.co_argcount
        least = most - len(function.__defaults__ or ())
        takes_more = code.co_flags & 0x04  # inspect.CO_VARARGS, without its import
        if given < least or (given > most and not takes_more):
            takes = "more" if takes_more else "exactly" if least == most else "between"
            facts = {"name": name, "takes": takes, "least": least, "most": most, "given": given}
            # Joined here, since a call has these commas in every language.
            names = ", ".join(code.co_varnames[:most])
            raise Fault("template-syntax_arity", None, None, names=names, **facts)
        if self.dialect.on_call and not names_of(arguments):
            self.dialect.on_call(name)
        return metered(function, *arguments)
