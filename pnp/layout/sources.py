"""Finds a template's file and those it extends."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pnp.bundled import TEMPLATES
from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest
from pnp.expressions.values import Fault
from pnp.layout.keys import TOP_KEYS
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Node, Scalar
from pnp.source.yaml_reader import read_yaml

FORMAT = 1
BASE = "base"


class Layer(NamedTuple):
    """One file in a chain of `extends`."""

    node: Map
    bundled: bool

    def section(self, key: str) -> Map:
        node = self.node.entries.get(key)
        return node if isinstance(node, Map) else Map({}, {}, self.node.span)


@contextmanager
def reported(span: Span, report: list[Diagnostic]) -> Iterator[None]:
    """Turns a fault into a diagnostic and carries on, so that one run finds them all."""
    try:
        yield
    except Fault as fault:
        report.append(error(fault.code, sentence(fault.message), fault.span or span, fault.hint))


def sentence(message: str) -> str:
    if message.split("(")[0].isidentifier():
        return message.rstrip(".") + "."
    return message[:1].upper() + message[1:].rstrip(".") + "."


def word(node: Node, what: str) -> str:
    if not isinstance(node, Scalar) or not node.text:
        raise Fault("template-syntax", f"expected {what} here", span=node.span)
    return node.text


class Sources:
    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._bundled = Folder(TEMPLATES)
        self._files: dict[tuple[str, bool], tuple[Layer, list[Diagnostic]]] = {}

    def layers(self, name: str, span: Span | None, report: list[Diagnostic]) -> list[Layer]:
        """The template's own file first, and the bundled base last."""
        chain: dict[tuple[str, bool], Layer] = {}
        while (BASE, True) not in chain:
            name = name.removeprefix("templates/").removesuffix(".yaml")
            bundled = (name, False) in chain or not self._has_own(name)
            if bundled and ((name, True) in chain or not self._bundled.exists(f"{name}.yaml")):
                raise PnpError(self._missing(name, span, (name, False) in chain))
            if (name, bundled) not in self._files:
                self._files[name, bundled] = self._read(name, bundled, span)
            layer, remarks = self._files[name, bundled]
            chain[name, bundled] = layer
            report += remarks
            parent = layer.node.entries.get("extends")
            name, span = (parent.text, parent.span) if isinstance(parent, Scalar) else (BASE, span)
        return list(chain.values())

    def _has_own(self, name: str) -> bool:
        return self._folder is not None and self._folder.exists(f"templates/{name}.yaml")

    def _missing(self, name: str, span: Span | None, circular: bool) -> Diagnostic:
        if circular:
            hint = "Extend another template, or remove `extends`."
            return error("template-cycle", f"Template '{name}' extends itself.", span, hint)
        files = self._folder.list("templates", ".yaml") if self._folder else []
        files += self._bundled.list(".", ".yaml")
        names = [file.rpartition("/")[2].removesuffix(".yaml") for file in files]
        message = f"There is no template '{name}' (templates/{name}.yaml)."
        return error("unknown-template", message, span, suggest(name, names))

    def _read(self, name: str, bundled: bool, span: Span | None) -> tuple[Layer, list[Diagnostic]]:
        folder = self._bundled if bundled or self._folder is None else self._folder
        path = f"{name}.yaml" if bundled else f"templates/{name}.yaml"
        remarks: list[Diagnostic] = []
        node = read_yaml(folder.read(path, span), folder.display(path), remarks)
        if not isinstance(node, Map):
            hint = "Put the elements under `draw:`."
            raise PnpError(
                error("template-syntax", "A template is a map of keys.", node.span, hint)
            )
        for key, value in node.entries.items():
            with reported(node.key_spans[key], remarks):
                _check_top_key(key, value)
        return Layer(node, bundled), remarks


def _check_top_key(key: str, value: Node) -> None:
    if key not in TOP_KEYS:
        raise Fault("unknown-key", f"a template has no key '{key}'", suggest(key, TOP_KEYS))
    if key == "format" and word(value, "a format number") != str(FORMAT):
        hint = f"Upgrade pnp, or write `format: {FORMAT}`."
        raise Fault("newer-format", f"this pnp reads templates of format {FORMAT} only", hint)
    if key == "extends":
        word(value, "a template's name")
    is_empty = isinstance(value, Scalar) and not value.text
    if key in ("let", "styles", "parts") and not isinstance(value, Map) and not is_empty:
        raise Fault("template-syntax", f"'{key}' holds names", "Write each as `name: ...`.")
