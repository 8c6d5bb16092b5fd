"""Write every drawing into the game's art folder."""

from collections.abc import Iterator
from pathlib import Path

from . import aliens, emblems, energy, gear, granny, tools, treasures, trim, yokai
from .backs import CRESTS, back
from .canvas import Canvas
from .cover import cover
from .landmarks import LANDMARKS, landmark
from .streets import road, town
from .students import STUDENTS, pawn, portrait
from .vignettes import VIGNETTES

ART = Path(__file__).parents[3] / "card_data" / "dandadan-clash" / "art"
FOLDERS = {
    "cards": (
        *(tools.charm, tools.garlic, tools.holy_water, gear.pendulum, gear.shoes, gear.glove),
        *(granny.granny, yokai.bound_spirit, yokai.curse, yokai.evil_eye),
        *(aliens.hiratsuka, aliens.beam, energy.energy, treasures.golden_ball),
        *(treasures.crystal, treasures.scroll, treasures.shard, treasures.turbo_core),
    ),
    "icons": (
        *(emblems.cost, emblems.threat, emblems.reward, emblems.counter),
        *(emblems.yokai, emblems.alien, emblems.curse),
    ),
    "trim": (
        trim.cost_badge,
        trim.threat_badge,
        trim.reward_badge,
        trim.dots,
        trim.rooftops,
        trim.lantern,
        trim.corner,
        trim.ghost,
        trim.footer_pole,
    ),
    "tokens": (emblems.seal, emblems.skip, emblems.slow, emblems.first, emblems.score),
}


def drawings() -> Iterator[tuple[str, Canvas]]:
    for folder, subjects in FOLDERS.items():
        for draw in subjects:
            yield f"{folder}/{draw.__name__.replace('_', '-')}", draw()
    for terrain in LANDMARKS:
        yield f"terrain/{terrain}", landmark(terrain)
    yield "terrain/road", road()
    yield "town", town()
    for number in range(1, 7):
        yield f"dice/{number}", trim.die(number)
    for deck in CRESTS:
        yield f"backs/{deck}", back(deck)
    for seat in STUDENTS:
        yield f"pawns/{seat}", pawn(seat)
        yield f"portraits/{seat}", portrait(seat)
    for number, draw in enumerate(VIGNETTES):
        yield f"vignettes/{number}", draw()
    yield "cover", cover()


def main() -> None:
    for name, canvas in drawings():
        path = ART / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(canvas.svg(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
