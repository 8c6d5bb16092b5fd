"""The page's own text, in its three languages."""

import json
import re
from pathlib import Path

import pnp.web

STATIC = Path(pnp.web.__file__).parent / "static"


def read(name):
    return (STATIC / name).read_text(encoding="utf-8")


def words():
    entries = re.findall(
        r'^  "?([\w.]+)"?: (\[.*?\]),$', read("words.js"), re.MULTILINE | re.DOTALL
    )
    return {key: json.loads(re.sub(r",\s*\]$", "]", texts)) for key, texts in entries}


def test_every_text_has_three_languages_with_the_same_placeholders():
    assert len(words()) > 50
    for key, texts in words().items():
        assert len(texts) == 3, key
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in texts}) == 1, key


def test_every_text_that_is_used_exists():
    used = set(re.findall(r'data-(?:text|label)="(\w+)"', read("index.html")))
    for script in STATIC.glob("*.js"):
        used.update(re.findall(r'say\("(\w+)"', read(script.name)))
    assert used - set(words()) == set()
