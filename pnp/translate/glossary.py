"""The words that have to be translated one way: terms, names, and a language's own list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, error, has_errors
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Scalar
from pnp.source.yaml_reader import read_yaml
from pnp.text.characters import is_han
from pnp.translate.catalog import Catalog
from pnp.translate.entries import Entry, literal
from pnp.translate.status import has_format

FORMAT = 1

# Words set apart as a name: in quotes, or in bold.
_SET_APART = re.compile(r'[「“«„"]\s?([^「“«„"」”»\n]{1,40}?)\s?[」”»“"]|\*\*([^*\n]{1,40})\*\*')
# Capitals in the middle of a sentence.
_MID_SENTENCE = re.compile(r"(?<=[^\W\d][ ])\w|(?<=[^\W\d], )\w")
_WORD = re.compile(r"[\w’'-]+")
_MOST_WORDS = 5


class Term(NamedTuple):
    source: str
    # Forms that are all right are parted by |.
    translation: str
    # The entry that settles it; empty for a word of the glossary file.
    id: str = ""


class Glossary:
    def __init__(self, catalog: Catalog) -> None:
        listed = read_glossary(catalog.game.folder, catalog.language)
        self._listed = [(term, _pattern(term.source)) for term in listed]
        self.names: dict[str, list[Term]] = {}
        for entry in filter(is_name, catalog.entries):
            text = entry.text if entry.state == "done" else ""
            self.names.setdefault(entry.source, []).append(Term(entry.source, text, entry.id))

    def used_in(self, entry: Entry) -> Iterator[Term]:
        """Listed words count anywhere. A name such as Shoot counts only where it stands as one."""
        text = literal(entry.source)
        yield from (term for term, pattern in self._listed if pattern.search(text))
        if is_name(entry) or entry.key[0] == "labels":
            return
        for source in dict.fromkeys(self._names_in(text)):
            terms = self.names[source]
            forms = "|".join(dict.fromkeys(term.translation for term in terms if term.translation))
            yield terms[0]._replace(translation=forms)

    def _names_in(self, text: str) -> Iterator[str]:
        for match in _SET_APART.finditer(text):
            if (words := match[1] or match[2]) in self.names:
                yield words
        end = 0
        for match in _MID_SENTENCE.finditer(text):
            if match[0].isupper() and match.start() >= end:
                rest = text[match.start() : match.start() + 80]
                ends = [word.end() for word in _WORD.finditer(rest)][:_MOST_WORDS]
                if name := next((rest[:at] for at in ends[::-1] if rest[:at] in self.names), None):
                    end = match.start() + len(name)
                    yield name


def is_name(entry: Entry) -> bool:
    is_term = entry.key[0] == "terms" or (entry.key[-1] == "name" and entry.key[0] != "examples")
    return is_term and "{" not in entry.source


def uses(text: str, term: Term) -> bool:
    """Whether the text has the term's translation, give or take an ending."""
    folded = text.casefold()
    for form in term.translation.casefold().split("|"):
        stems = (w if any(map(is_han, w)) else w[: max(3, len(w) - 2)] for w in form.split())
        if all(stem in folded for stem in stems):
            return True
    return False


def _pattern(words: str) -> re.Pattern[str]:
    start = "" if is_han(words[0]) else r"(?<!\w)"
    end = "" if is_han(words[-1]) else r"\w{0,2}(?!\w)"
    return re.compile(start + r"\s+".join(map(re.escape, words.split())) + end, re.IGNORECASE)


def read_glossary(folder: Folder, language: str) -> Iterator[Term]:
    path = f"locales/{language}.glossary.yaml"
    if not folder.exists(path):
        return
    report: list[Diagnostic] = []
    root = read_yaml(folder.read(path), folder.display(path), report)
    if has_errors(report):
        raise PnpError(*report)
    keys = root.entries if isinstance(root, Map) else {}
    format, words = keys.get("format"), keys.get("words")
    number = format.text if isinstance(format, Scalar) else ""
    if not has_format(number, FORMAT, root.span) or not isinstance(words, Map) or len(keys) > 2:
        raise PnpError(error("bad-glossary", root.span))
    for source, node in words.entries.items():
        if not (source and isinstance(node, Scalar) and node.text.strip()):
            raise PnpError(error("bad-glossary", node.span))
        yield Term(source, node.text.strip())
