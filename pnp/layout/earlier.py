"""What was drawn for earlier kits, to use again wherever a design reads the same."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from pnp.diagnostics import PnpError
from pnp.expressions.values import Fault
from pnp.face_digests import FaceDigests
from pnp.faces import Face
from pnp.kit.pieces import Design
from pnp.kit.trace import Watcher, reads_alike

T = TypeVar("T")
_MOST_OF_A_KIND = 48


class Earlier:
    def __init__(self, digests: FaceDigests, thumbnail: Callable[[Design], Face]) -> None:
        self._look, self._thumbnail = digests.of, thumbnail
        # A template remembers results by the views that it read, so all its designs share these.
        self._watchers: dict[str, Watcher] = defaultdict(Watcher)
        self._results: dict[Hashable, deque[tuple[Mapping[str, Any], Any]]] = {}
        # The looks that each stand-in has been shown with.
        self._shown: dict[Design, set[str]] = defaultdict(set)

    def result(self, design: Design, given: Hashable, work: Callable[[Design], T]) -> T:
        """What `work` gives for the design. `given` holds all else that it depends on."""
        key = (given, *(vars(design) | {"data": design.data.get("language")}).values())
        results = self._results.setdefault(key, deque(maxlen=_MOST_OF_A_KIND))
        result: T
        for index, (data, result) in enumerate(list(results)):
            with suppress(PnpError, Fault):
                if reads_alike(data, design.data, self._shown_alike):
                    # Each kit asks in the same order, so the next one is tried first.
                    results.rotate(-index - 1)
                    return result
        data = self._watchers[design.template].watch(design.data)
        result = work(replace(design, data=data))
        results.append((data, result))
        return result

    def thumbnail(self, stand_in: Design) -> Face:
        originals = (watcher.originals.get(stand_in) for watcher in self._watchers.values())
        face = self._thumbnail(next(filter(None, originals), stand_in))
        self._shown[stand_in].add(self._look(face))
        return face

    def _shown_alike(self, old: Design, new: Design) -> bool:
        return old not in self._shown or self._shown[old] == {self._look(self._thumbnail(new))}
