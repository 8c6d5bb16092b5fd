"""Reading the other languages: locale files, booklets, and the kit's fixed labels."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from pnp.diagnostics import PnpError, Span, suggest, warning
from pnp.languages import match_language, normalize_tag, tag_of_locale
from pnp.messages import message
from pnp.model.game import Game, Key, Locale, Rulebook, Text, Word
from pnp.model.keys import CARD
from pnp.model.labels import bundled_labels, leaves
from pnp.model.read.reader import Reader
from pnp.model.tables import parse_number
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder
from pnp.source.nodes import Map
from pnp.source.yaml_reader import read_yaml

# The keys of a locale file that are not texts.
SETTINGS = (("format",), ("language",), ("fallback",))


def read_labels(reader: Reader, root: Map) -> dict[Key, Text]:
    """The labels that game.yaml replaces."""
    known = bundled_labels().get("en", {})
    texts = leaves(reader.section(root, "labels"), ("labels",))
    return {text.key: text for text in texts if _has_place(reader, text, known, root)}


def labels_for(language: str, own: Mapping[Key, Text]) -> dict[Key, Text]:
    shipped = bundled_labels()
    nearest = match_language(language, list(shipped))
    replaced = {key: text for key, text in own.items() if key[0] == "labels"}
    return {**(shipped[nearest] if nearest else {}), **replaced}


def read_locales(reader: Reader, game: Game) -> dict[str, Locale]:
    folder, source = game.folder, game.language
    known = {**reader.texts, **bundled_labels().get("en", {})}
    locales = {}
    for language, path in _by_language(reader, folder, "locales", ".yaml", ".yml"):
        file = folder.display(path)
        if language == source:
            reader.error("duplicate-language_source", Span(file), language=source)
            continue
        try:
            node = read_yaml(folder.read(path), file, reader.report)
        except PnpError as problem:
            reader.report.extend(problem.diagnostics)
            continue
        root = reader.map(node, message("noun_any-locale"), Span(file))
        reader.check_format(root)
        texts = {
            text.key: text
            for text in leaves(root)
            if text.key[:1] not in SETTINGS
            and _has_place(reader, text, known, root, language, _may_be_figure(game, text.key))
        }
        locales[language] = Locale(language, texts, file, reader.word(root, "fallback"))
    return locales


def read_fallbacks(reader: Reader, game: Game) -> dict[str, tuple[str, ...]]:
    """For each language that names a fallback, all that it leads to, in order."""
    named: dict[str, Word] = {}
    for language, locale in game.locales.items():
        if word := locale.fallback:
            others = [tag for tag in game.languages if tag != language]
            tag = tag_of_locale(word.text) or ""
            if found := (tag if tag == language else match_language(tag, others)):
                named[language] = word._replace(text=found)
            else:
                reader.error("unknown-language_fallback", word.span, text=word.text, known=others)
    chains = {}
    for language, word in named.items():
        chain = [language]
        while chain[-1] in named and (following := named[chain[-1]].text) not in chain:
            chain.append(following)
        if chain[-1] in named and following == language:
            reader.error("fallback-cycle", word.span, chain=" → ".join([*chain, language]))
        chains[language] = tuple(chain[1:])
    return chains


def read_rulebooks(reader: Reader, folder: Folder, languages: list[str]) -> dict[str, Rulebook]:
    rulebooks = {}
    paths = dict(_by_language(reader, folder, "rules", ".md"))
    for tag, path in paths.items():
        # zh.md is the booklet of a game in zh-CN, not the start of another language.
        wanting = [own for own in languages if own not in paths and own not in rulebooks]
        language = ("-" not in tag and tag not in languages and match_language(tag, wanting)) or tag
        file = folder.display(path)
        try:
            markdown = decode_text(folder.read(path), file, reader.report, language=language)
        except PnpError as problem:
            reader.report.extend(problem.diagnostics)
        else:
            rulebooks[language] = Rulebook(markdown, file)
    return rulebooks


def _by_language(
    reader: Reader, folder: Folder, subfolder: str, *suffixes: str
) -> Iterator[tuple[str, str]]:
    seen: dict[str, str] = {}
    for path in folder.list(subfolder, *suffixes):
        file, span = PurePosixPath(path), Span(folder.display(path))
        # Hidden files, and companions such as zh-TW.status.yaml, are not languages.
        if "." in file.stem or file.stem.lower() == "readme":
            continue
        language = normalize_tag(file.stem)
        if language is None:
            hint = message("hint_name-after-language", suffix=file.suffix)
            reader.error("bad-language_tag", span, hint, text=file.stem)
        elif seen.setdefault(language, path) != path:
            reader.error(
                "duplicate-language_files", span, files=(seen[language], path), language=language
            )
        else:
            yield language, path


def _may_be_figure(game: Game, key: Key) -> bool:
    """Not a text, an item of a list or a card's field that has been deleted."""
    match key:
        case ("decks", deck, "cards", id, field) if deck in game.decks and field not in CARD:
            return id in game.decks[deck].cards and field in game.decks[deck].cards[id].fields
    return key[-1] not in ("name", "text") and not key[-1].isdecimal()


def _has_place(
    reader: Reader,
    text: Text,
    known: Collection[Key],
    root: Map,
    language: str | None = None,
    may_be_figure: bool = False,
) -> bool:
    if text.key in known:
        return True
    depth, nearby, node, span = 0, list(known), root, text.span
    for part in text.key:
        span = node.key_spans.get(part, text.span)
        if not any(key[depth] == part for key in nearby):
            break
        nearby = [key for key in nearby if key[depth] == part and len(key) > depth + 1]
        depth += 1
        node = child if isinstance(child := node.entries.get(part), Map) else node
    choices = [key[depth] for key in nearby]
    where = ".".join(text.key[: depth + 1])
    is_label = text.key[0] == "labels"
    # Under a card or a term that is gone, a number is a translation like any other.
    has_owner = (depth >= len(text.key) - 1 and text.key[0] != "terms") or text.key[0] == "values"
    if parse_number(text.source) is not None and has_owner and may_be_figure and not is_label:
        reader.error("locale-number", span, key=".".join(text.key))
    elif depth == len(text.key):
        reader.error("wrong-type_texts", span, key=where, like=choices[0])
    else:
        choices += [] if depth else ["fallback"]
        advice = suggest(text.key[depth], choices) if choices else message("hint_remove-text")
        if is_label:
            reader.error("unknown-text_locale", span, advice, key=where, advice=advice)
        else:
            # It prints nowhere, so it stops no kit. `pnp check` makes an error of it.
            orphan = warning("unknown-text_locale", span, key=where, advice=advice)
            reader.report.append(replace(orphan, language=language))
    return False
