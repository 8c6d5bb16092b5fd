"""What was drawn for earlier kits and in earlier runs, to use wherever a design reads the same."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pnp.diagnostics import PnpError
from pnp.expressions.values import Fault
from pnp.face_digests import FaceDigests
from pnp.faces import Face
from pnp.kit.pieces import Design
from pnp.kit.trace import Pairs, WatchedDesign, Watcher, reads_alike
from pnp.kit.views import View

T = TypeVar("T")
# A key, the stand-in for the names that were read, and what was made of them.
_Result = tuple[Hashable, Any, Any]
_MOST_OF_A_KIND = 48


class Earlier:
    """Its results hold only while the same fonts, pictures and templates do, and in one ink."""

    def __init__(self, digests: FaceDigests, thumbnail: Callable[[Design], Face]) -> None:
        self._digests, self._thumbnail = digests, thumbnail
        # Templates remember results by the views that they read, so a part's or a family's designs
        # share stand-ins. Each of them then depends on all that any has read of a shared view.
        self._watchers: dict[Hashable, Watcher] = defaultdict(Watcher)
        self._results: dict[Hashable, deque[_Result]] = defaultdict(
            partial(deque, maxlen=_MOST_OF_A_KIND)
        )
        self._alike: Pairs = {}
        self._at_work = 0
        self._used: dict[int, _Result] = {}
        self._resumed: dict[int, _Result] = {}

    def result(self, given: Hashable, work: Callable[..., T], design: Design | None = None) -> T:
        """What `work` gives for the design, if any. `given` holds all else that it depends on."""
        key = given, design and _kind(design)
        results = self._results[key]
        # Stand-ins are asked new things only while something is being drawn.
        alike = {} if self._at_work else self._alike
        for index, found in enumerate(list(results)):
            with suppress(PnpError, Fault):
                if not design or reads_alike(found[1], design.data, self._look, alike):
                    # Each kit asks in the same order, so the next one is tried first.
                    results.rotate(-index - 1)
                    break
        else:
            data, made = self._traced(work, design) if design else (None, work())
            found = key, data, made
            # A remark names a place, which another design does not share.
            if not getattr(made, "left_off", None):
                results.append(found)
        self._used[id(found)] = found
        result: T = found[2]
        return result

    def _traced(self, work: Callable[[Design], T], design: Design) -> tuple[Any, T]:
        watcher = self._watchers[design.template, design.part or design.family or design]
        data = watcher.watch(design.data)
        self._at_work += 1
        try:
            return data, work(replace(design, data=data))
        finally:
            self._at_work -= 1
            self._alike.clear()

    def thumbnail(self, design: Design) -> Face:
        if not isinstance(design, WatchedDesign):
            return self._thumbnail(design)
        face = self._thumbnail(design.original)
        design.looks.add(self._digests.of(face))
        return face

    def _look(self, design: Design) -> str:
        return self._digests.of(self._thumbnail(design))

    def resume(self, results: list[_Result], looks: dict[Face, str]) -> None:
        """Takes up what `used` gave in an earlier run."""
        self._digests.known.update(looks)
        for found in results:
            self._resumed[id(found)] = found
            self._results[found[0]].append(found)

    @property
    def share_new(self) -> float:
        """How much of what is in use was made in this run."""
        return len(self._used.keys() - self._resumed.keys()) / max(1, len(self._used))

    def used(self, anew: bool) -> tuple[list[_Result], dict[Face, str]]:
        """The results asked for since the count last began `anew`, and their looks."""
        results = [each for each in self._used.values() if not getattr(each[2], "left_off", None)]
        self._used, known = {} if anew else self._used, self._digests.known
        faces = (getattr(made, "face", made) for _, _, made in results)
        return results, {
            face: known[face] for face in faces if type(face) is Face and face in known
        }


def _kind(design: Design) -> Hashable:
    """All of it but its place, and enough of its names to leave few results to compare."""
    data = design.data
    piece = design.part and data.get("piece")
    about = piece.entries.values() if type(piece) is View else ()
    words = (each.entries.get("id") if type(each) is View else each for each in about)
    return *(vars(design) | {"data": data.get("language"), "span": None}).values(), *(
        str(word) for word in words if isinstance(word, str)
    )
