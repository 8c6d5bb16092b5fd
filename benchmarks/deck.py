"""The benchmark deck, written three ways: as a pnp game, in Typst and in HTML.

All three set the same text beside the same vector pictures, on cards of
63 x 88 mm, nine to an A4 page. pnp uses its default template, which draws more than the other two.
Usage: python benchmarks/deck.py FOLDER [CARDS [FACES [SEED]]]
"""

import colorsys
import json
import math
import random
import shutil
import sys
from html import escape
from itertools import product
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

FONTS = Path(__file__).resolve().parents[1] / "fonts"
FONT_FILES = ("NotoSans-Regular.ttf", "NotoSansSC-Regular.ttf", "NotoSansSC-Bold.ttf")
PICTURES = 20

# Places and callings have two characters each. They make 10,000 different titles.
PLACES = "东山西岭南湖北原云海石林雪峰沙洲竹溪松谷花田古城港湾荒野深渊星空晨雾暮色雷泽霜桥"
QUALITIES = "赤青金银玄白翠紫苍灵巧勇静疾幻隐怒寒炎醉孤顽慧老幼"
CALLINGS = "旅人工匠猎手学者商队守卫信使医师舵手园丁乐师画家骑士渔夫矿工厨娘哨兵木偶灯塔罗盘"
OPENINGS = ("回合开始时", "打出此牌后", "当你受到攻击时", "如果手牌少于{n}张", "经过集市或码头时")
EFFECTS = (
    "抽{n}张牌，再弃掉其中一张",
    "获得{n}枚金币和一份粮食",
    "将你的棋子向前移动{n}格",
    "查看牌库顶的{n}张牌，按任意顺序放回",
    "选择一名对手，令其失去{n}点体力",
    "从弃牌堆取回一张费用不超过{n}的道具",
    "相邻的每座建筑额外产出{n}份木材",
    "与左边的玩家交换至多{n}张手牌",
    "掷一颗骰子，点数大于{n}则再行动一次",
    "在空地上放置{n}个“营火”标记",
)
CLOSINGS = ("每轮限用一次。", "此效果不能被抵消。", "然后结束你的回合。", "夜晚时效果加倍！")


class Card(NamedTuple):
    name: str
    text: str
    art: str
    color: str
    count: int


def cards(total: int, faces: int, seed: int = 1) -> list[Card]:
    chance = random.Random(seed)
    titles = list(map("".join, product(wrap(PLACES, 2), QUALITIES, wrap(CALLINGS, 2))))
    chance.shuffle(titles)
    return [
        Card(
            name=titles[index],
            text=_rules(chance),
            art=f"art/{index % PICTURES}.svg",
            color=_color(index % 5 / 5, 0.32),
            count=total // faces + (index < total % faces),
        )
        for index in range(faces)
    ]


def _rules(chance: random.Random) -> str:
    def phrase(choices: tuple[str, ...]) -> str:
        return chance.choice(choices).format(n=chance.randint(1, 5))

    while True:
        sentences = [
            f"{phrase(OPENINGS)}，{phrase(EFFECTS)}。" for _ in range(chance.randint(1, 3))
        ]
        text = "".join(sentences) + phrase(CLOSINGS)
        if 40 <= len(text) <= 90:
            return text


def _color(hue: float, lightness: float) -> str:
    return "#" + "".join(f"{round(c * 255):02x}" for c in colorsys.hls_to_rgb(hue, lightness, 0.6))


def picture(number: int) -> str:
    """A flower of about 30 shapes, some with a gradient: as much as a typical icon."""
    hue, petals = number / PICTURES, 7 + number % 5
    light, middle, dark = (_color(hue, lightness) for lightness in (0.8, 0.55, 0.3))

    def at(radius: float, turn: float) -> str:
        angle = turn / petals * math.tau
        return f"{64 + radius * math.sin(angle):.2f} {64 - radius * math.cos(angle):.2f}"

    shapes = []
    for reach, shift, fill in ((62, 0.0, middle), (44, 0.5, light)):
        for turn in (petal + shift for petal in range(petals)):
            out = f"C{at(reach * 0.6, turn - 0.7)} {at(reach, turn - 0.4)} {at(reach, turn)}"
            back = f"C{at(reach, turn + 0.4)} {at(reach * 0.6, turn + 0.7)} 64 64"
            shapes.append(f'<path d="M64 64{out}{back}Z" fill="{fill}" stroke="{dark}"/>')
    shapes.append(f'<circle cx="64" cy="64" r="18" fill="url(#heart)" stroke="{dark}"/>')
    for turn in range(petals):
        x, y = at(11, turn).split()
        shapes.append(f'<circle cx="{x}" cy="{y}" r="2" fill="{dark}"/>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">'
        '<defs><radialGradient id="heart"><stop stop-color="#fff3b0"/>'
        '<stop offset="1" stop-color="#f0a020"/></radialGradient></defs>'
        f"{''.join(shapes)}</svg>\n"
    )


GAME = """\
format: 1
id: bench
name: 基准牌组
language: zh-CN
decks:
  cards:
    name: 卡牌
    size: 63x88mm
    back: none
    cards:
"""
GAME_CARD = """\
      - id: card-{index}
        name: {name}
        text: {text}
        art: {art}
        color: "{color}"
        count: {count}
"""
TYPST = """\
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#set text(
  font: ((name: "Noto Sans", covers: "latin-in-cjk"), "Noto Sans SC"),
  size: 9pt, lang: "zh", region: "cn",
)
#let face(card) = block(width: 63mm, height: 88mm, breakable: false, {
  let color = rgb(card.color)
  place(dx: 3mm, dy: 3mm, rect(width: 57mm, height: 82mm, radius: 3mm, stroke: 0.8mm + color))
  place(dx: 6mm, dy: 5mm, block(width: 51mm, height: 10mm,
    align(center + horizon, text(14pt, color, weight: "bold", card.name))))
  place(dx: 13.5mm, dy: 16mm, image(card.art, width: 36mm, height: 36mm))
  place(dx: 6mm, dy: 55mm, block(width: 51mm, card.text))
})
#grid(columns: 3, ..json("cards.json").map(card => (face(card),) * card.count).flatten())
"""
HTML = """\
<!doctype html>
<html lang="zh-CN"><meta charset="utf-8">
<style>
@font-face {font-family: Latin; src: url(typefaces/NotoSans-Regular.ttf); unicode-range: U+20-7E}
@font-face {font-family: Han; src: url(typefaces/NotoSansSC-Regular.ttf)}
@font-face {font-family: Han; font-weight: bold; src: url(typefaces/NotoSansSC-Bold.ttf)}
@page {size: A4; margin: 16.4mm 10.4mm}
body {margin: 0; font: 9pt/1.42 Latin, Han}
.row {height: 88mm; break-inside: avoid}
.card {float: left; box-sizing: border-box; width: 57.8mm; height: 82.8mm; margin: 2.6mm;
  padding: 1.6mm 2.6mm 0; border: 0.8mm solid; border-radius: 3.4mm}
h1 {margin: 0; font-size: 14pt; line-height: 10mm; text-align: center}
img {display: block; width: 36mm; height: 36mm; margin: 1mm auto 2mm}
p {margin: 0; color: black}
</style>
"""
HTML_CARD = '<div class="card" style="color: {3}"><h1>{0}</h1><img src="{2}"><p>{1}</p></div>'


def write_deck(folder: Path, total: int = 95, faces: int = 25, seed: int = 1) -> Path:
    """Writes the game into `folder`, with deck.typ and deck.html beside it; returns `folder`."""
    deck = cards(total, faces, seed)
    entries = (GAME_CARD.format(index=index, **card._asdict()) for index, card in enumerate(deck))
    copies = [HTML_CARD.format(*map(escape, card[:4])) for card in deck for _ in range(card.count)]
    rows = (f'<div class="row">{"".join(copies[at : at + 3])}</div>\n' for at in range(0, total, 3))
    files = {
        "game.yaml": GAME + "".join(entries),
        "deck.typ": TYPST,
        "cards.json": json.dumps([card._asdict() for card in deck], ensure_ascii=False),
        "deck.html": HTML + "".join(rows),
        **{f"art/{number}.svg": picture(number) for number in range(PICTURES)},
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    # Not fonts/, where pnp would take them for the game's own.
    typefaces = folder / "typefaces"
    # Once: the next program to flush a file would wait for these 21 MB to reach the disk.
    if not typefaces.exists():
        typefaces.mkdir()
        for name in FONT_FILES:
            shutil.copyfile(FONTS / name, typefaces / name)
    return folder


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 5:
        sys.exit(__doc__)
    sizes = [int(argument) for argument in sys.argv[2:]]
    write_deck(Path(sys.argv[1]), *(sizes * 2 if len(sizes) == 1 else sizes))
