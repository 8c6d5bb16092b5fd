"""What a name means, in a text, a template or a check.

A name means what is spelled just so, the designer's before pnp's, and only then what differs in
case. With `$` before it, it means pnp's even where the designer has used it too.
"""

from collections import ChainMap
from collections.abc import Collection, Mapping
from typing import Any

from pnp.model.ids import spelling

PNP = "$"
# The key, which nobody can type, of those of pnp's entries that a designer's hide.
HIDDEN = "\0"
# Any piece may lack these, and is then drawn without them.
_OPTIONAL = frozenset({"name", "text", "art", "color", "template", "mark", "second", HIDDEN})


class Named(Mapping[str, Any]):
    """A part of the game, with the designer's names beside pnp's."""

    __slots__ = ("optional", "written")
    # The fields that the designer wrote, as opposed to those that pnp derives.
    written: Mapping[str, Any]
    # Names that others of its sort have. Where it lacks one, no other spelling stands in.
    optional: Collection[str]


def named(owner: Mapping[str, Any], name: str) -> Any:
    """The entry that a template means by a name, or None."""
    value = owner.get(name)
    if value is not None or name in _OPTIONAL or name in owner:
        return value
    piece = owner
    while type(piece) is ChainMap:
        piece = piece.maps[-1]
    if isinstance(piece, Named) and name not in piece.optional and (key := spelling(name, owner)):
        return owner[key]
    return None


def derived(owner: Mapping[str, Any], name: str) -> Any:
    """`$name`: pnp's entry, or None."""
    hidden = owner.get(HIDDEN)
    return (hidden if hidden and name in hidden else owner).get(name)
