"""The kits' words agree with one another, with their sources and with the variant in hand."""

import re
from functools import cache

import pypdfium2
import pytest
from support.kits import CLASH, DUCKS, LANGUAGES

import pnp

# The cards whose words are read, besides the booklet.
CARDS = {CLASH: ["reference", "bound-spirit", "evil-eye"], DUCKS: ["reference", "bottoms-up"]}


def squeezed(text):
    return re.sub(r"\s", "", text)


def texts(file):
    pages = pypdfium2.PdfDocument(file.read_bytes())
    return [squeezed(page.get_textpage().get_text_range()) for page in pages]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    @cache
    def read(game, language, variant=None):
        folder = tmp_path_factory.mktemp("wording")
        only = ["rules", *CARDS[game]]
        (kit,) = pnp.build(game, folder, language=language, variant=variant, only=only)
        pages = texts(kit.folder / "rules.pdf")
        cards = "".join(texts(kit.folder / "cards.pdf"))
        return {"pages": pages, "inside": "".join(pages[:-1]), "back": pages[-1], "cards": cards}

    return read


# A kit, a place in it, and words in each of LANGUAGES. An empty text does not apply.
SAID = [
    (
        CLASH,
        "solo",
        "cards back",
        "封印先用完就算輸",
        "封印先用完就算输",
        "run out first, you lose",
    ),
    (CLASH, "solo", "inside", "先用完，你就輸了", "先用完，你就输了", "seal goes first, you lose"),
    (
        CLASH,
        "teams",
        "cards back",
        "全隊合計先得20",
        "全队合计先得20",
        "team to 20 points together",
    ),
    (CLASH, "teams", "inside", "合計達到20", "合计达到20", "team to reach 20 points together"),
    (CLASH, "teams", "inside back", "左手邊是對手", "左手边是对手", "rival on their left starts"),
    (CLASH, None, "back", "大蒜束、桃式護符", "大蒜束、桃式护符", "Garlic Braid, Momo’s Charm"),
    (CLASH, None, "back", "聖水瓶、桃式護符", "圣水瓶、桃式护符", "Holy Water, Momo’s Charm"),
    (CLASH, None, "cards", "或用桃式護符", "或用桃式护符", "Garlic Braid. Momo’s Charm cancels"),
    (CLASH, None, "cards", "聖水瓶或桃式護符", "圣水瓶或桃式护符", "Holy Water or Momo’s Charm"),
    (CLASH, None, "inside", "符合其中一項", "有一项符合", "either is enough"),
    (CLASH, None, "inside", "張數由我們分配", "张数由我们分配", "split among their kinds"),
    (CLASH, None, "inside", "更動了原文", "改动了原文", "override the original’s words"),
    (CLASH, None, "inside", "渦輪核心不累加", "涡轮核心不叠加", "Turbo Cores do not stack"),
    (CLASH, None, "inside", "公開，沒有上限", "公开，没有上限", "Open, with no limit"),
    (CLASH, None, "inside", "「鎖定勝勢」只是", "“锁定胜势”只是", "“locks victory” is only"),
    (CLASH, None, "inside", "數字卡，提示卡", "数字卡，提示卡", "number and reference cards"),
    (CLASH, None, "inside", "其實清除不了", "其实清除不了", "they never clear one"),
    (CLASH, None, "inside", "減速標記一直保留", "减速标记一直保留", "stay until it is cleared"),
    (CLASH, None, "inside", "先在旁邊等", "先在旁边等候", "may wait beside it"),
    (CLASH, None, "inside", "封印危機（困難）", "封印危机（困难）", ""),
    (DUCKS, None, "cards", "連同你的圓片", "连同你的圆片", "your chip"),
    (DUCKS, None, "cards", "露出顏色", "露出颜色", "its colour shows"),
    (DUCKS, None, "cards back", "抽行動卡", "摸行动牌", "hold 3 action cards"),
    (DUCKS, None, "cards back", "從鴨子牌堆補滿", "从鸭子牌堆补满", "refill from the duck deck"),
    (DUCKS, None, "inside", "從行動牌堆抽牌", "从行动牌堆摸牌", "Draw from the action deck"),
    (DUCKS, None, "inside", "是本版加上的", "是本版添加的", "reference cards are ours"),
    (DUCKS, None, "inside", "的目標嗎？不能", "的目标吗？不能", "target of a card? No"),
    (DUCKS, None, "inside", "都射中嗎？不會", "都打中吗？不会", "both ducks of a pair? No"),
]
UNSAID = [
    (CLASH, "solo", "比分數", "比分数", "the most when"),
    (CLASH, "solo", "最高者", "最高者", "highest score"),
    (CLASH, "solo", "順時針", "顺时针", "clockwise"),
    (CLASH, "solo", "領先時", "领先时", "When ahead"),
    (CLASH, "teams", "最高者", "最高者", "The first to"),
    (CLASH, "teams", "玩到20", "打到20", "play to 20"),
    (CLASH, None, "有幾張就看幾張", "有几张就看几张", ""),
    (CLASH, None, "取出", "取出", ""),
    (DUCKS, None, "射中湖水", "击中湖水", "Shooting water"),
    (DUCKS, None, "", "身份牌", "the deck"),
    (DUCKS, None, "", "整列", ""),
]


def cases(rows):
    return [
        (*row[:-3], language, words)
        for row in rows
        for language, words in zip(LANGUAGES, row[-3:], strict=True)
        if words
    ]


@pytest.mark.parametrize(("game", "variant", "places", "language", "words"), cases(SAID))
def test_a_kit_says(read, game, variant, places, language, words):
    for place in places.split():
        assert squeezed(words) in read(game, language, variant)[place], place


@pytest.mark.parametrize(("game", "variant", "language", "words"), cases(UNSAID))
def test_a_kit_does_not_say(read, game, variant, language, words):
    for place in ("inside", "back", "cards"):
        assert squeezed(words) not in read(game, language, variant)[place], place


@pytest.mark.parametrize("variant", ["duel", "teams", "hard", "solo"])
def test_a_variants_booklet_does_not_ask_for_changes_that_its_kit_has_made(read, variant):
    inside = read(CLASH, "en", variant)["inside"]
    assert squeezed(f"This is the {variant.title()} kit") in inside
    for words in ("street covers", "Shuffle in the extra", "Add 2 more"):
        assert squeezed(words) not in inside


@pytest.mark.parametrize("variant", [None, "solo", "teams"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_clash_booklet_takes_four_sheets(read, language, variant):
    assert len(read(CLASH, language, variant)["pages"]) == 16
