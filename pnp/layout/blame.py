"""Turns a fault into a diagnostic that names the piece, the field and the language."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pnp.diagnostics import PnpError, diagnostic
from pnp.expressions.values import Fault, member, to_list
from pnp.kit.pieces import Design, Phrase
from pnp.layout.lettering import Overflow
from pnp.layout.sources import Relayed
from pnp.messages import Message, message
from pnp.text.markup import plain


def blame(design: Design, fault: Fault | RecursionError) -> PnpError:
    if not isinstance(fault, Fault):
        fault = Fault("template-limit_nesting")
    about = {"design": design.label, "language": fault.language}
    if isinstance(fault, Overflow):
        field = _field_name(design.data, fault.phrase)
        said = message(fault.said.id, field=field, **about, **dict(fault.said.arguments))
    else:
        said = message(
            "fault_of-design", what=fault.said, ended=isinstance(fault, Relayed), **about
        )
    found = diagnostic("error", said, fault.span or design.span, fault.hint)
    return PnpError(replace(found, code=fault.code, language=fault.language))


def _field_name(data: Mapping[str, Any], phrase: Phrase) -> Message:
    for fields in (data, data.get("second")):
        pairs = [(member(f, "id"), member(f, "value")) for f in to_list(member(fields, "fields"))]
        for name, value in [*(fields.items() if isinstance(fields, Mapping) else ()), *pairs]:
            is_there = isinstance(value, Phrase) and value.span == phrase.span
            if is_there and value and value in phrase:
                return message("fault_field", name=name)
    words = plain(phrase)
    return message("fault_words", words=words[:24] + "..." * (len(words) > 24))
