"""The files that a theme lays over a bundled template."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from pnp.diagnostics import Diagnostic, PnpError, error, suggest
from pnp.layout.sources import Layer
from pnp.model.themes import theme_names
from pnp.source.nodes import Scalar

if TYPE_CHECKING:
    from pnp.model.game import Theme
    from pnp.source.folder import Folder

# The layer of a path under templates/, bundled or the game's own, if there is such a file.
Find = Callable[[str, bool], Layer | None]


def theme_layers(
    template: str, theme: "Theme", find: Find, folder: "Folder | None"
) -> Iterator[Layer]:
    """From the top: the game's colours, the theme, those it extends, and what all themes share."""
    if not (structure := find(f"themes/{template}", True)):
        return
    if theme.colors:
        lets = "".join(f"  {key}_color: \"'{color}'\"\n" for key, color in theme.colors)
        yield Layer(f"let:\n{lets}".encode(), "theme", True)
    name: str | None = theme.name
    seen: list[str] = []
    while name:
        seen.append(name)
        files = [f"themes/{name}/{template}", f"themes/{name}/theme"]
        layers = [found for own in (True, False) for f in files if (found := find(f, not own))]
        yield from layers
        roots = (find(files[1], bundled) for bundled in (False, True))
        parents = (root.parent for root in roots if root and isinstance(root.parent, Scalar))
        parent = next((each for each in parents if each.text != name), None)
        if parent and (problem := _fault(parent, seen, theme_names(folder))):
            raise PnpError(problem)
        name = parent.text if parent else None
    yield structure
    yield from filter(None, [find("themes/common", True)])


def _fault(parent: Scalar, seen: list[str], names: list[str]) -> Diagnostic | None:
    if parent.text in seen:
        return error("template-cycle_extends", parent.span, name=parent.text)
    if parent.text not in names:
        hint = suggest(parent.text, names)
        return error("unknown-theme", parent.span, hint, name=parent.text, names=names)
    return None
