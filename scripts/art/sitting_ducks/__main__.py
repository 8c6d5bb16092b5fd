"""Writes every picture into the game's art folder."""

from collections.abc import Iterator
from pathlib import Path

from . import aim_scenes, defend_scenes, move_scenes, shoot_scenes
from .backs import backs
from .board import aim_circle, backdrop
from .booklet import trimmings
from .booth import layers
from .cover import cover, emblem
from .diagrams import diagrams
from .emblems import emblems
from .miniatures import miniatures

ART = Path(__file__).resolve().parents[3] / "card_data" / "sitting-ducks" / "art"
SCENES = (
    aim_scenes.take_aim,
    aim_scenes.double_barrel,
    aim_scenes.bump_left,
    aim_scenes.bump_right,
    aim_scenes.give_peace_a_chance,
    shoot_scenes.shoot,
    shoot_scenes.quick_shot,
    shoot_scenes.misfire,
    shoot_scenes.two_birds,
    move_scenes.line_forward,
    move_scenes.hang_back,
    move_scenes.move_ahead,
    move_scenes.fast_forward,
    move_scenes.disorderly_conduckt,
    move_scenes.duck_shuffle,
    defend_scenes.duck_and_cover,
    defend_scenes.bottoms_up,
    defend_scenes.resurrection,
)


def pictures() -> Iterator[tuple[str, str]]:
    """Each picture's path under the art folder, less its suffix, and its SVG."""
    for draw in SCENES:
        yield f"actions/{draw.__name__.replace('_', '-')}", draw()
    for name, svg in diagrams():
        yield f"diagrams/{name}", svg
    yield from emblems()
    yield from miniatures()
    yield from layers()
    yield from backs()
    yield from trimmings()
    yield "board/pond", backdrop()
    yield "board/circle", aim_circle()
    yield "cover", cover()
    yield "emblem", emblem()


def main() -> None:
    for name, svg in pictures():
        path = ART / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
