"""locales/TAG.status.yaml: what each translation was made from."""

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
# The keys under which each is stored.
_RECORD, _PARKED = ("source", "translation", "mark"), ("key", "source", "text", "mark")


def status_text(records: dict[str, Record], parked: list[Parked]) -> str:
    lines = [_HEADER, f"format: {FORMAT}", "entries:"]
    lines += [f"  {in_quotes(id)}: {_line(_RECORD, record)}" for id, record in records.items()]
    if parked:
        lines += ["parked:", *(f"  - {_line(_PARKED, each)}" for each in parked)]
    return "\n".join(lines) + "\n"


def status_path(language: str) -> str:
    return f"locales/{language}.status.yaml"


def read_status(folder: Folder, language: str) -> tuple[dict[str, Record], list[Parked]]:
    path = status_path(language)
    if not folder.exists(path):
        return {}, []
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
    nodes = entries.entries if isinstance(entries, Map) else {}
    records = {id: Record(*(_text(node, key) for key in _RECORD)) for id, node in nodes.items()}
    items = parked.items if isinstance(parked, Seq) else ()
    return records, [Parked(*(_text(node, key) for key in _PARKED)) for node in items]


def has_format(found: str, known: int, span: Span) -> bool:
    """A newer one is refused."""
    if found.isdecimal() and len(found) < 9 and int(found) > known:
        raise PnpError(error("newer-format_translation", span, found=found, known=known))
    return found == str(known)


def _line(keys: tuple[str, ...], facts: tuple[str, ...]) -> str:
    pairs = (f"{key}: {in_quotes(fact)}" for key, fact in zip(keys, facts, strict=True) if fact)
    return "{" + ", ".join(pairs) + "}"


def _text(node: Node, key: str) -> str:
    value = node.entries.get(key, Scalar("", node.span)) if isinstance(node, Map) else None
    if not isinstance(value, Scalar):
        raise _damaged((value or node).span)
    return value.text


def _damaged(span: Span) -> PnpError:
    return PnpError(error("bad-status", span))
