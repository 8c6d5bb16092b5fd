"""locales/TAG.status.yaml: what each translation was made from."""

from dataclasses import dataclass, field

from pnp.diagnostics import Diagnostic, PnpError, Span, error, has_errors
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.yaml_editing import in_quotes
from pnp.source.yaml_reader import read_yaml
from pnp.translate.entries import Parked, Record

FORMAT = 1
_HEADER = (
    "# Written by 'pnp translate', to tell which translations are stale. Keep it; do not edit."
)


@dataclass
class Status:
    records: dict[str, Record] = field(default_factory=dict)
    parked: list[Parked] = field(default_factory=list)

    def to_text(self) -> str:
        lines = [_HEADER, f"format: {FORMAT}", "entries:"]
        for id, record in self.records.items():
            facts = _line(source=record.source, translation=record.fingerprint, mark=record.mark)
            lines.append(f"  {in_quotes(id)}: {facts}")
        if self.parked:
            lines.append("parked:")
        for id, source, text, mark in self.parked:
            lines.append(f"  - {_line(key=id, source=source, text=text, mark=mark)}")
        return "\n".join(lines) + "\n"


def status_path(language: str) -> str:
    return f"locales/{language}.status.yaml"


def read_status(folder: Folder, language: str) -> Status:
    path = status_path(language)
    if not folder.exists(path):
        return Status()
    data, file = folder.read(path), folder.display(path)
    report: list[Diagnostic] = []
    try:
        root = read_yaml(data, file, report)
    except PnpError as problem:
        raise _damaged(problem.diagnostics[-1].span or Span(file)) from None
    if has_errors(report) or not isinstance(root, Map):
        raise _damaged(report[0].span or root.span if report else root.span)
    if not has_format(_text(root, "format"), FORMAT, root.span):
        raise _damaged(root.span)
    entries, parked = root.entries.get("entries"), root.entries.get("parked")
    return Status(
        {
            id: Record(*(_text(node, key) for key in ("source", "translation", "mark")))
            for id, node in (entries.entries.items() if isinstance(entries, Map) else ())
        },
        [
            Parked(*(_text(node, key) for key in ("key", "source", "text", "mark")))
            for node in (parked.items if isinstance(parked, Seq) else ())
        ],
    )


def has_format(found: str, known: int, span: Span) -> bool:
    """A newer one is refused."""
    if found.isdecimal() and len(found) < 9 and int(found) > known:
        raise PnpError(error("newer-format_translation", span, found=found, known=known))
    return found == str(known)


def _line(**facts: str) -> str:
    return "{" + ", ".join(f"{key}: {in_quotes(fact)}" for key, fact in facts.items() if fact) + "}"


def _text(node: Node, key: str) -> str:
    if not isinstance(node, Map):
        raise _damaged(node.span)
    value = node.entries.get(key, Scalar("", node.span))
    if not isinstance(value, Scalar):
        raise _damaged(value.span)
    return value.text


def _damaged(span: Span) -> PnpError:
    return PnpError(error("bad-status", span))
