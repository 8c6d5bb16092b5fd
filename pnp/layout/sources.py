"""Finds a template's file and those it extends, with a theme's among them."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from pnp import cache
from pnp.answers import thawed
from pnp.bundled import TEMPLATES
from pnp.diagnostics import Diagnostic, PnpError, Span, diagnostic, error, suggest
from pnp.expressions.values import Fault
from pnp.layout.keys import TOP_KEYS
from pnp.messages import message
from pnp.model.game import Theme
from pnp.model.themes import NONE, theme_names
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Node, Scalar, Seq

FORMAT = 1
BASE = "base"


class Layer:
    """One file in a chain of `extends`. One that has proved faultless is parsed only if need be."""

    def __init__(self, data: bytes, file: str, bundled: bool) -> None:
        self.bundled = bundled
        self.key = cache.key("layer", cache.stamp("pnp"), file, str(bundled), data)
        self.remarks: list[Diagnostic] = []
        self._data, self._file = data, file
        stored = cache.load(self.key)
        self.parent: Node | None
        self.fonts: dict[str, tuple[str, ...]] = {}
        if stored:
            self.parent, self.fonts = thawed(stored)
        else:
            self.parent = self.node.entries.get("extends")
            with reported(self.node.span, self.remarks):
                self.fonts = _fonts(self.node.entries.get("fonts"))
        if not (stored or self.remarks):
            cache.store(self.key, pickle.dumps((self.parent, self.fonts)))

    @cached_property
    def node(self) -> Map:
        from pnp.source.yaml_reader import read_yaml

        node = read_yaml(self._data, self._file, self.remarks)
        if not isinstance(node, Map):
            raise PnpError(error("template-syntax_no-map", node.span))
        for key, value in node.entries.items():
            with reported(node.key_spans[key], self.remarks):
                _check_top_key(key, value)
        return node

    def section(self, key: str) -> Map:
        node = self.node.entries.get(key)
        return node if isinstance(node, Map) else Map({}, {}, self.node.span)


class Relayed(Fault):
    """What a picture or a font has to say, in a sentence of its own."""

    def __init__(self, problem: PnpError, span: Span | None) -> None:
        first = problem.diagnostics[0]
        super().__init__("fault_relayed", first.span or span, first.advised, what=first.said)
        self.code = first.code


@contextmanager
def reported(span: Span, report: list[Diagnostic]) -> Iterator[None]:
    """Turns a fault into a diagnostic and carries on, so that one run finds them all."""
    try:
        yield
    except Fault as fault:
        # A function's name keeps its small letter.
        is_call, ended = fault.said.id == "template-syntax_arity", isinstance(fault, Relayed)
        said = fault.said if ended else message("fault_alone", what=fault.said, capital=not is_call)
        found = diagnostic("error", said, fault.span or span, fault.hint)
        report.append(replace(found, code=fault.code))


def word(node: Node, what: str) -> str:
    if not isinstance(node, Scalar) or not node.text:
        raise Fault("template-syntax_word", node.span, what=what)
    return node.text


class Sources:
    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._bundled = Folder(TEMPLATES)
        self._files: dict[tuple[str, bool], Layer] = {}

    def layers(
        self, name: str, span: Span | None, report: list[Diagnostic], theme: Theme | None = None
    ) -> list[Layer]:
        """The template's own file first, and the bundled base last.

        A theme lies over the first bundled template, and so under the game's own.
        """
        chain: list[Layer] = []
        seen: set[tuple[str, bool]] = set()
        last = name
        while (BASE, True) not in seen:
            name = name.removeprefix("templates/").removesuffix(".yaml")
            layer = None if (name, False) in seen else self._layer(name, False, span)
            if not (layer or self._layer(name, True, span)):
                name, theme = self._of_theme(name, last, theme)
            bundled = layer is None
            if layer is None and (name, True) not in seen:
                layer = self._layer(name, True, span)
            if layer is None:
                raise PnpError(self._missing(name, span, (name, False) in seen))
            is_themed = bundled and theme and theme.name != NONE
            if is_themed and theme and (themed := list(self._themed(name, theme))):
                chain, theme = chain + themed, None
            seen.add((name, bundled))
            chain.append(layer)
            parent, last = layer.parent, name
            name, span = (parent.text, parent.span) if isinstance(parent, Scalar) else (BASE, span)
        report += [remark for layer in chain for remark in layer.remarks]
        return chain

    def _layer(self, name: str, bundled: bool, span: Span | None = None) -> Layer | None:
        folder = self._bundled if bundled else self._folder
        path = f"{name}.yaml" if bundled else f"templates/{name}.yaml"
        if (name, bundled) not in self._files and folder and folder.exists(path):
            self._files[name, bundled] = Layer(
                folder.read(path, span), folder.display(path), bundled
            )
        return self._files.get((name, bundled))

    def _themed(self, template: str, theme: Theme) -> Iterator[Layer]:
        """From the top: the game's colours, the theme, those it extends, and what all share."""
        if not (structure := self._layer(f"themes/{template}", True)):
            return
        if theme.colors:
            lets = "".join(f"  {key}_color: \"'{color}'\"\n" for key, color in theme.colors)
            yield Layer(f"let:\n{lets}".encode(), "theme", True)
        name: str | None = theme.name
        seen: list[str] = []
        while name:
            seen.append(name)
            files = [f"themes/{name}/{template}", f"themes/{name}/theme"]
            layers = [
                found
                for bundled in (False, True)
                for f in files
                if (found := self._layer(f, bundled))
            ]
            yield from layers
            roots = (self._layer(files[1], bundled) for bundled in (False, True))
            parents = (root.parent for root in roots if root and isinstance(root.parent, Scalar))
            parent = next((each for each in parents if each.text != name), None)
            if parent and (problem := _bad_parent(parent, seen, theme_names(self._folder))):
                raise PnpError(problem)
            name = parent.text if parent else None
        yield structure
        yield from filter(None, [self._layer("themes/common", True)])

    def _of_theme(self, name: str, child: str, theme: Theme | None) -> tuple[str, Theme | None]:
        """`noir/card` is that theme's card. `noir` is its template of the child's name, or card."""
        owner, _, template = name.partition("/")
        template = template or (child if self._layer(f"themes/{child}", True) else "card")
        if owner not in (*theme_names(self._folder), NONE) or not self._layer(template, True):
            return name, theme
        return template, theme if theme and theme.name == owner else Theme(owner)

    def _missing(self, name: str, span: Span | None, circular: bool) -> Diagnostic:
        if circular:
            return error("template-cycle_extends", span, name=name)
        files = self._folder.list("templates", ".yaml") if self._folder else []
        files += self._bundled.list(".", ".yaml")
        names = [file.rpartition("/")[2].removesuffix(".yaml") for file in files]
        if "/" in name:
            names = [f"{theme}/{each}" for theme in theme_names(self._folder) for each in names]
        return error("unknown-template", span, suggest(name, names), name=name)


def _bad_parent(parent: Scalar, seen: list[str], names: list[str]) -> Diagnostic | None:
    if parent.text in seen:
        return error("template-cycle_extends", parent.span, name=parent.text)
    if parent.text not in names:
        hint = suggest(parent.text, names)
        return error("unknown-theme", parent.span, hint, name=parent.text, names=names)
    return None


def _fonts(node: Node | None) -> dict[str, tuple[str, ...]]:
    if node is None:
        return {}
    if not isinstance(node, Map) or node.entries.keys() - {"title", "body"}:
        raise Fault("template-syntax_fonts", node.span)
    lists = {
        key: each.items if isinstance(each, Seq) else [each] for key, each in node.entries.items()
    }
    if not all(
        isinstance(each, Scalar) and each.text for names in lists.values() for each in names
    ):
        raise Fault("template-syntax_fonts", node.span)
    return {key: tuple(word(each, "name") for each in names) for key, names in lists.items()}


def _check_top_key(key: str, value: Node) -> None:
    if key not in TOP_KEYS:
        raise Fault("unknown-key_template", hint=suggest(key, TOP_KEYS), key=key)
    if key == "format" and word(value, "format") != str(FORMAT):
        raise Fault("newer-format_template", format=FORMAT)
    if key == "extends":
        word(value, "template")
    is_empty = isinstance(value, Scalar) and not value.text
    if key in ("let", "styles", "parts") and not isinstance(value, Map) and not is_empty:
        raise Fault("template-syntax_section", key=key)
