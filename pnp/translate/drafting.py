"""A first draft of one Chinese from the other, through OpenCC."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from pnp.diagnostics import UsageError, error
from pnp.translate.catalog import Catalog
from pnp.translate.chinese import foreign_characters, is_hong_kong, script
from pnp.translate.entries import reworded
from pnp.translate.glossary import is_name, read_glossary


def draft(catalog: Catalog) -> int:
    """Fills what is missing, and renews drafts that went stale. Returns how many."""
    game, language = catalog.game, catalog.language
    origin = next((t for t in game.languages if script(t) not in ("", script(language))), None)
    if not script(language) or origin is None:
        raise UsageError(error("no-draft", language=language))
    listed = list(read_glossary(game.folder, language))
    if origin == game.language:
        texts = {entry.id: entry.source for entry in catalog.entries}
        words = {term.source: term.source for term in listed}
    else:
        texts = catalog.finished_in(origin)
        words = {t.source: t.translation.split("|")[0] for t in read_glossary(game.folder, origin)}
    names = [e for e in catalog.entries if is_name(e) and e.state == "done" and e.text]
    guard = {texts[name.id]: name.text for name in names if len(texts.get(name.id, "")) > 1}
    guard |= {words.get(t.source, t.source): t.translation.split("|")[0] for t in listed}
    convert, drafted = converter(language, guard, origin), 0
    for entry in catalog.own_entries:
        record = entry.current_record
        is_ours = record is not None and record.mark == "draft"
        if texts.get(entry.id) and (entry.state == "missing" or is_ours):
            before = entry.text, entry.record
            entry.translate(reworded(texts[entry.id], convert), mark="draft")
            drafted += before != (entry.text, entry.record)
    return drafted


def converter(language: str, glossary: Mapping[str, str], origin: str = "") -> Callable[[str], str]:
    from opencc import OpenCC

    lines = Path(__file__).with_name("usage.txt").read_text(encoding="utf-8").splitlines()
    words = dict(line.split() for line in lines if line[0] != "#")
    if script(language) == "Hans":
        config = "hk2s" if is_hong_kong(origin) else "tw2s"
        words = {taiwan: mainland for mainland, taiwan in words.items()}
    elif (config := "s2hk" if is_hong_kong(language) else "s2tw") == "s2hk":
        words = {mark: words[mark] for mark in words if not mark.isalpha()}
    words |= glossary
    choices = (re.escape(word) for word in sorted(words, key=len, reverse=True))
    # An apostrophe inside a Latin word is no closing quote.
    known = re.compile(f"([A-Za-z]’(?=[a-z])|{'|'.join(choices)})")
    opencc = OpenCC(config)
    # A text may have Hong Kong's characters whatever its tag says.
    left = str.maketrans(dict(foreign_characters(language)) if config == "tw2s" else {})

    def convert(text: str) -> str:
        parts = enumerate(known.split(text))
        return "".join(
            words.get(p, p) if at % 2 else opencc.convert(p).translate(left) for at, p in parts
        )

    return convert
