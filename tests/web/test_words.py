"""The page's own text, in its three languages."""

import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

import pnp.web
from pnp.options import Layout

STATIC = Path(pnp.web.__file__).parent / "static"
SCRIPTS = "\n".join(
    path.read_text(encoding="utf-8") for path in STATIC.glob("*.js") if path.name != "words.js"
)
PAGE = (STATIC / "index.html").read_text(encoding="utf-8")
KINDS = ("card", "tile", "token", "board", "mat", "pad", "die")
DOCUMENTS = ("guide", "cards", "tokens", "board", "booklet", "box", "mats", "pads", "dice")
STATES = ("missing", "stale", "draft")
BUTTONS = ("language", "draft", "update", "undo", "redo", "accept")
# Keys that the scripts put together, by the expression that does it.
COMPUTED = {
    '`${fields.layout.value || "duplex"}Help`': [f"{name}Help" for name in get_args(Layout)],
    "other": ["rulesTab", "box.pdf"],
    "`${key}Tab`": [
        f"{tab}Tab" for tab in (*KINDS, "rules", "sheets", "edit", "translate", "theme")
    ],
    "`${kind}Tab`": [f"{kind}Tab" for kind in KINDS],
    "`${kind}Count`": [f"{kind}Count" for kind in (*KINDS, "page", "sheet")],
    "`${SEVERITIES[index]}Count`": ["errorCount", "warningCount", "noteCount"],
    "`${name}Tool`": [f"{name}Tool" for name in re.findall(r"(\w+): \{ path: ", SCRIPTS)],
    "`${name}Texts`": [f"{n}Texts" for n in ("cards", "pieces", "terms", "booklet", "labels")],
    "`${state}State`": [f"{state}State" for state in ("all", *STATES, "mistaken")],
    "`${row.state}Advice`": [f"{state}Advice" for state in STATES],
    "`${key}Column`": [
        f"{key}Column" for key in ("name", "text", "count", "art", "color", "template", "back")
    ],
    "`${name}Button`": [f"{name}Button" for name in BUTTONS],
    "word": re.findall(r"(?m)^  (\w+): ", SCRIPTS.partition("const words = {")[2].split("};")[0]),
    "advice": ["guidesAdvice", "tickAdvice", "rulesAdvice", "sheetsAdvice"],
    "file": [f"{name}.pdf" for name in DOCUMENTS],
    "node.dataset.text": re.findall(r'data-text="([^"]*)"', PAGE),
    "node.dataset.label": re.findall(r'data-label="([^"]*)"', PAGE),
}


@pytest.fixture(scope="module")
def words():
    """The whole object is read, so that no entry can slip past for the way it is typed."""
    body = (STATIC / "words.js").read_text(encoding="utf-8").partition("WORDS = ")[2].rstrip(";\n")
    pairs = yaml.compose(body).value
    found = {key.value: [text.value for text in texts.value] for key, texts in pairs}
    assert len(found) == len(pairs), "a key stands twice"
    return found


def test_every_text_has_three_languages_with_the_same_placeholders(words):
    for key, (english, traditional, simplified) in words.items():
        forms = [*english.split("|"), traditional, simplified]
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in forms}) == 1, key
        assert english.strip() and not re.search("[一-鿿]", english), key
        for chinese, encoding in ((traditional, "big5"), (simplified, "gb2312")):
            characters = "".join(re.findall("[一-鿿]", chinese))
            assert characters, key
            assert characters.encode(encoding, "replace").decode(encoding) == characters, key


def test_the_texts_are_exactly_those_that_the_page_uses(words):
    used = set()
    for argument in re.findall(r"(?<!function )\bsay\((`[^`]*`|[^,()]*)", SCRIPTS):
        for choice in argument.rpartition(" ? ")[2].split(" : "):
            used.update([choice.strip('"')] if choice.startswith('"') else COMPUTED[choice])
    assert used == set(words)
