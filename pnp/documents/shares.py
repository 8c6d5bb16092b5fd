"""A large kit's designs, shared over the cores. Each is first drawn without its family."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise

from pnp.diagnostics import PnpError
from pnp.face_digests import FaceDigests
from pnp.kit import Kit
from pnp.kit.pieces import Design
from pnp.layout.face_maker import Drawn, FaceMaker
from pnp.layout.packing import packed, unpacked
from pnp.processes import helped

# Fewer designs are drawn sooner than a helper is started and heard.
_LEAST_SHARE = 30
# More would gain little, and each takes memory.
_MOST_SHARES = 8
# A helper also has its faces to pack, so the parent draws this much of a share more.
_HANDICAP = 0.1
# Helpers start after this many, and so find the template, fonts and usual pictures ready.
_FIRST = 20


@contextmanager
def drawn_in_shares(
    designs: Sequence[Design], kit: Kit, maker: FaceMaker, digests: FaceDigests, helpers: int
) -> Iterator[Callable[[Design], Drawn]]:
    """Yields a stand-in for `maker.alone`, which must be asked in the order of `designs`.

    Each helper has one stretch of them, so that a picture keeps the place of its first use.
    """
    answers = kit.game.folder.answers
    count = max(1, min(helpers + 1, len(designs) // _LEAST_SHARE, _MOST_SHARES))
    size = (len(designs) - _FIRST) / (count + _HANDICAP)
    cuts = [_FIRST + round(size * (index + _HANDICAP)) for index in range(1, count + 1)]
    shares = {designs[start]: designs[start:end] for start, end in pairwise(cuts)}
    known: dict[Design, Drawn] = {}
    own: list[Drawn] = []
    ready: dict[Design, Callable[[Design], bytes | None]] = {}

    def draw(first: Design) -> bytes:
        drawn, said = [], len(kit.report)
        # It stops where there is something to report, which the parent then finds for itself.
        with suppress(PnpError):
            for design in shares[first]:
                alone = maker.alone(design)
                if alone.left_off or len(kit.report) > said:
                    break
                drawn.append(alone)
        # In a loop of their own, they take half the time.
        looks = [digests.of(alone.face) for alone in drawn]
        return packed((maker.typesetter.opened(), maker.gallery.opened(), answers, drawn, looks))

    def receive(share: Sequence[Design], data: bytes) -> None:
        *_, asked, drawn, looks = unpacked(data, maker.typesetter, maker.gallery)
        answers.add(asked)
        for design, alone, look in zip(share, drawn, looks, strict=False):
            known[design] = alone
            digests.known[alone.face] = look

    def result(design: Design) -> Drawn:
        if shares and design is designs[_FIRST]:
            ready.update((each, stack.enter_context(helped(draw, [each], 1))) for each in shares)
        if design in ready:
            # Now, while the helpers are still at work.
            while own:
                digests.of(own.pop().face)
            if data := ready[design](design):
                with suppress(PnpError, pickle.UnpicklingError):
                    receive(shares[design], data)
        if design not in known:
            own.append(alone := maker.alone(design))
            return alone
        return known.pop(design)

    with ExitStack() as stack:
        yield result
