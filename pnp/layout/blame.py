"""Turns a fault into a diagnostic that names the piece, the field and the language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError
from pnp.expressions.values import Fault, member, to_list
from pnp.kit.pieces import Design, Phrase
from pnp.layout.lettering import Overflow
from pnp.layout.sources import sentence
from pnp.text.markup import plain


@contextmanager
def blaming(design: Design) -> Iterator[None]:
    try:
        yield
    except (Fault, RecursionError) as fault:
        raise blame(design, fault) from None


def blame(design: Design, fault: Fault | RecursionError) -> PnpError:
    if not isinstance(fault, Fault):
        fault = Fault("template-limit", "the template nests too deeply", "Use fewer levels.")
    if isinstance(fault, Overflow):
        field = _field_name(design.data, fault.phrase)
        message = f"The {field} of {design.label} ({fault.language}) {fault.message}."
    else:
        language = f" ({fault.language})" if fault.language else ""
        message = sentence(f"{design.label}{language}: {fault.message}")
    span = fault.span or design.span
    return PnpError(
        Diagnostic(
            "error",
            fault.code,
            message,
            span,
            fault.hint and str(fault.hint),
            language=fault.language,
        )
    )


def _field_name(data: Mapping[str, Any], phrase: Phrase) -> str:
    for fields in (data, data.get("second")):
        pairs = [(member(f, "id"), member(f, "value")) for f in to_list(member(fields, "fields"))]
        for name, value in [*(fields.items() if isinstance(fields, Mapping) else ()), *pairs]:
            if (
                isinstance(value, Phrase)
                and value.span == phrase.span
                and value
                and value in phrase
            ):
                return name if name in ("name", "text") else f"field '{name}'"
    words = plain(phrase)
    return f"text '{words[:24]}{'...' * (len(words) > 24)}'"
