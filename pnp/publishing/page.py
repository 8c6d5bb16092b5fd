"""The site's page in one language."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from pnp.art.content import ICON
from pnp.diagnostics import Diagnostic, PnpError, note
from pnp.documents.contents import KitLayout
from pnp.expressions.colors import mix, palette, readable, to_color
from pnp.expressions.values import Fault
from pnp.faces import BLACK, WHITE, Color, Face
from pnp.findings import of_kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.layout.booklet.theme import TEMPLATE, Theme
from pnp.layout.credit import credit
from pnp.publishing.card_list import CardList
from pnp.publishing.chooser import chooser, setup_key, setup_name
from pnp.publishing.downloads import Download
from pnp.publishing.elements import Content, Html, html, tag
from pnp.publishing.phrases import Writer
from pnp.publishing.pictures import Album
from pnp.publishing.rules_html import PAGE, PIECE_PIXELS, rules_html

_STATIC = Path(__file__).with_name("static")
# site.js names the others.
_LANGUAGE_NAMES = {"en": "English", "zh-TW": "繁體中文", "zh-CN": "简体中文"}
_COVER_PIXELS = 1100


class Page(NamedTuple):
    html: str
    pictures: dict[str, bytes]
    diagnostics: list[Diagnostic]
    # For a list of several games.
    teaser: Html


def credits_of(writer: Writer) -> list[str]:
    """The site's credits, as markup: a paragraph for each."""
    has_icons = any(picture.key.startswith(ICON) for picture in writer.maker.gallery.opened())
    own = writer.kit.scope["about"].get("credits")
    return [text for text in (own, has_icons and credit(writer.kit)) if text]


def page(kits: Sequence[Download], pages: Mapping[str, str]) -> Page:
    """`kits` are those of one game and language. `pages` has the file of each language."""
    layouts = KitLayout(kits[0].order.game, for_many=True)
    album, cards = Album(layouts.digests), CardList()
    first = max((k for k in kits if not k.order.variant), key=lambda k: k.order.players or 0)
    writers: dict[str, Writer] = {}
    by_look: dict[str, Html] = {}
    # The setups that each text of the rules serves.
    rules: dict[Html, list[str]] = {}
    for kit in (first, *kits):
        if (setup := setup_key(kit.order)) in writers:
            continue
        writer = writers[setup] = Writer(kit.order.kit(), layouts.maker, album.address)
        # Building the kits has reported whatever this finds.
        cards.add(writer, setup, [item.piece for item in layouts.pieces(writer.kit, [])])
        if kit.rules:
            if kit.rules not in by_look:
                by_look[kit.rules] = rules_html(writer, rulebook_blocks(writer.kit))
            rules.setdefault(by_look[kit.rules], []).append(setup)
    writer = writers[setup_key(first.order)]
    # Only what the site's own labels add to the report is news.
    writer.kit.report.clear()
    which = _which(writer, first) if len(writers) > 1 else None
    theme = Theme(layouts.maker, writer.kit, PAGE)
    name, cover = writer.kit.scope["game"]["name"], _cover(writer, theme)
    sections = {
        "print": chooser(writer, kits, first, _languages(writer, pages, "#print")),
        "cards": writer.kit.pieces and [which, _searchable(writer, cards, first)],
        "rules": rules and [which if len(rules) > 1 else None, _booklets(rules)],
        "credits": [tag("p", writer.text(text)) for text in credits_of(writer)],
    }
    shown = {id: content for id, content in sections.items() if content}
    links = [tag("a", writer.label(f"site_{id}"), href=f"#{id}") for id in shown]
    body = [
        _header(writer, cover, _languages(writer, pages), has_rules=bool(rules)),
        tag("nav", tag("div", links), id="sections", aria_label=writer.plain(name)),
        tag(
            "main",
            (
                tag("section", tag("h2", writer.label(f"site_{id}")), content, id=id)
                for id, content in shown.items()
            ),
        ),
        tag("script", _static("site.js")),
    ]
    language, tagline = writer.kit.language, writer.plain(writer.kit.scope["about"].get("tagline"))
    text = document(writer.plain(name), language, body, _accent(theme), tagline)
    found = [
        note("untranslated-site", language=language)
        for each in writer.kit.report
        if each.code == "untranslated-labels"
    ]
    found += [each for each in writer.kit.report if each.severity == "error"]
    teaser = tag(
        "a", cover, tag("h2", writer.text(name)), href=quote(pages[language]), lang=language
    )
    return Page(text, album.files(), of_kit(writer.kit, found), teaser)


def document(title: str, language: str, body: Content, accent: Color, summary: str = "") -> str:
    wash, night = mix(accent, WHITE, 0.93), readable(WHITE, mix(accent, BLACK, 0.3), False)
    deep = readable(mix(accent, WHITE, 0.85), mix(accent, BLACK, 0.15), False)
    colors = {
        "accent": accent,
        "deep": deep,
        "night": night,
        "wash": wash,
        "line": mix(deep, WHITE, 0.78),
    }
    names = "".join(f"--{name}:{_hex(color)};" for name, color in colors.items())
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="theme-color", content=_hex(night)),
        summary and tag("meta", name="description", content=summary),
        tag("title", title),
        # Or a browser asks the host for its icon.
        tag("link", rel="icon", href="data:,"),
        tag("style", Html(f":root{{{names}}}\n"), _static("site.css"), _static("rules.css")),
    ]
    return f"<!doctype html>\n{tag('html', tag('head', head), tag('body', body), lang=language)}\n"


def _static(name: str) -> Html:
    return Html((_STATIC / name).read_text(encoding="utf-8"))


def _hex(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color[:3]).hex()


def _accent(theme: Theme) -> Color:
    """The booklet's."""
    with suppress(PnpError, Fault):
        names = theme.design(TEMPLATE, *PAGE, {}).data
        return to_color(theme.maker.value(TEMPLATE, "accent", names, *PAGE))
    return palette(0)


def _cover(writer: Writer, theme: Theme) -> Html | None:
    """A game without rules has never had to fit on one, and may do without."""
    with suppress(PnpError):
        data = {"title": writer.kit.scope["game"]["name"], "page": 1}
        face = theme.part("cover", data, writer.kit.game.span, *PAGE)
        alt = writer.plain(writer.kit.label("site_cover"))
        return writer.picture(face, _COVER_PIXELS, alt, class_="cover", loading=None)
    return None


def _header(writer: Writer, cover: Content, languages: Content, *, has_rules: bool) -> Html:
    game, about = writer.kit.scope["game"], writer.kit.scope["about"]
    age = writer.plain(about.get("age")).rstrip("+")
    facts = {
        "players": writer.text(game.get("player_range")),
        "age": age and f"{age}+",
        "minutes": writer.text(about.get("minutes")),
    }
    listed = [
        tag("div", tag("dt", writer.label(f"booklet_{id}")), tag("dd", value))
        for id, value in facts.items()
        if value
    ]
    tagline = writer.text(about.get("tagline"))
    read = tag("a", writer.label("site_read"), href="#rules", class_="button quiet")
    words = [
        tag("h1", writer.text(game["name"])),
        tagline and tag("p", tagline, class_="tagline"),
        listed and tag("dl", listed),
        tag(
            "p",
            tag("a", writer.label("site_get"), href="#print", class_="button"),
            read if has_rules else None,
            class_="actions",
        ),
    ]
    fan = (writer.picture(face, PIECE_PIXELS, class_="fanned") for face in _samples(writer))
    show = tag("div", fan, cover, class_="show") if cover else None
    label = writer.plain(writer.kit.label("site_language"))
    languages = languages and tag("nav", languages, aria_label=label)
    return tag("header", languages, tag("div", tag("div", words), show, class_="hero"))


def _samples(writer: Writer) -> list[Face]:
    """Two cards to stand beside the cover: the first, and one from the middle."""
    cards = [piece for piece in writer.kit.pieces if piece.kind == "card" and not piece.variants]
    return [writer.maker.face(piece.front) for piece in cards[:: len(cards) // 2 or 1][:2]]


def _languages(writer: Writer, pages: Mapping[str, str], anchor: str = "") -> Html | None:
    links = (
        tag(
            "a",
            _LANGUAGE_NAMES.get(language, language),
            href=quote(file) + anchor,
            lang=language,
            hreflang=language,
            aria_current="page" if language == writer.kit.language else None,
        )
        for language, file in pages.items()
    )
    return tag("div", links, class_="pills") if len(pages) > 1 else None


def _which(writer: Writer, first: Download) -> Content:
    """Says whose counts and rules are shown."""
    change = tag("a", writer.label("site_change"), href="#print", class_="scripted")
    return tag("p", tag("b", setup_name(writer, first.order)), " ", change, class_="which")


def _searchable(writer: Writer, cards: CardList, first: Download) -> Html:
    words = writer.plain(writer.kit.label("site_search"))
    search = tag("input", type="search", id="search", aria_label=words, placeholder=words)
    status = tag(
        "p",
        id="found",
        role="status",
        data_some=writer.plain(writer.kit.label("site_found")),
        data_none=writer.plain(writer.kit.label("site_nothing_found")),
    )
    form = tag("div", search, status, role="search", class_="scripted")
    return html(form, cards.html(setup_key(first.order)))


def _booklets(rules: Mapping[Html, Sequence[str]]) -> Html:
    """The first kit's, and the others for site.js to put in its place."""
    (own, served), *others = ((text, json.dumps(setups)) for text, setups in rules.items())
    kept = (tag("template", text, data_setups=setups) for text, setups in others)
    return html(tag("div", own, id="booklet", data_setups=served), kept)
