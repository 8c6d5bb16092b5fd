"""A folder of pictures as the decks that game.yaml could have held."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, error, note, warning
from pnp.messages import message
from pnp.model.ids import slug
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Node, Scalar, Seq, keyed
from pnp.text.markup import escape

PICTURE = re.compile(
    r".+\.(png|jpe?g|jpe|jfif|svgz?|webp|avif|hei[cf]|hif|tiff?|gif|bmp)", re.IGNORECASE | re.DOTALL
)
_UNREAD = re.compile(
    r".+\.(ps[db]|ai|eps|xcf|kra|clip|af\w*|tga|dds|jxl|jp2|ico|[ew]mf|dng|cr[23]|nef|arw)",
    re.IGNORECASE,
)
_YAML = re.compile(r".*\.ya?ml(\.\w+)?", re.IGNORECASE)
_OTHER_SOURCE = re.compile(r"game(\.(txt|json|toml))?|.*\.([ct]sv|xls[xm]?|ods)", re.IGNORECASE)
_JUNK = re.compile(
    r"~\$.*|.*~|__MACOSX|@eaDir|(eh)?thumbs\.db|desktop\.ini|Icon\r|readme|licen[cs]e"
    r"|.*\.(txt|md|url|lnk|tmp|bak)",
    re.IGNORECASE,
)
# The x is small and stands apart, unlike those of "Fox2", "Robot X2" and "750x1050".
_COUNTS = (
    re.compile(
        r"(?P<name>.+?)(?:[ _.-]+[x×]|(?<=\D)×|(?<=[\u3040-\u9fff])x)(?P<n>[1-9]\d{0,2})"
        r"(?P<side>[ _.-]+(?i:front|back)|[ _.-]*[正背]面|)"
    ),
    re.compile(r"(?P<n>[1-9]\d{0,2})[x×][ _]+(?P<name>\D.*)(?P<side>)"),
)
_BACK = "back|背面|[卡牌]背"
_DECK_BACK = re.compile(rf"[ _-]*(?:(?:card|deck)[ _.-]?)?(?:{_BACK})")
_OWN_BACK = re.compile(r"(.+?)(?:[ _.-]+back|[ _.-]*(?:背面|[卡牌]背))")
_OWN_FRONT = re.compile(r"(.+?)(?:[ _.-]+front|[ _.-]*正面)")
_PERHAPS_BACK = re.compile(rf"(?<![a-z])(?:{_BACK})s?[\W\d_]*$")
_MOST_NAMED = 8


class _File(NamedTuple):
    path: str
    name: str
    copies: int | None

    @property
    def key(self) -> str:
        return _folded(self.name)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _natural(text: str) -> list[int | str]:
    """Puts 2 before 10."""
    parts = re.split(r"(\d+)", _folded(text))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def readable(name: str) -> str:
    """A file's name may be decomposed, as on macOS, or in no encoding that we know."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode()).strip()


def heading(name: str, span: Span) -> Scalar:
    """A folder's name for the guide. One that no font has must not stop the cards."""
    markup = escape(readable(name))
    try:
        if not (markup.isascii() and markup.isprintable()):
            from pnp.text.blocks import TextStyle
            from pnp.text.typesetter import Typesetter

            Typesetter().set(markup, TextStyle(), 1000, "en")
    except PnpError:
        markup = ""
    return Scalar(markup or "pnp", span)


def _file(path: str) -> _File:
    stem = readable(PurePosixPath(path).stem)
    found = next(filter(None, (pattern.fullmatch(stem) for pattern in _COUNTS)), None)
    if not found:
        return _File(path, stem, None)
    return _File(path, found["name"] + found["side"], int(found["n"]))


def some(things: list[str]) -> dict[str, object]:
    """The arguments with which a message names a few of many."""
    return {"files": things[:_MOST_NAMED], "more": max(0, len(things) - _MOST_NAMED)}


def _walk(folder: Folder, inside: str = ".") -> Iterator[tuple[str, list[str]]]:
    """Each folder with the names of its files, less junk and what pnp has written."""
    paths = [path for path in folder.entries(inside) if not _JUNK.fullmatch(_name(path))]
    names = list(map(_name, folder.list(inside)))
    if inside != "." and _is_output(folder, inside, names):
        return
    if inside != "." and "index.html" in names:
        # A web site's pictures are no cards. The note names its page.
        yield inside, ["index.html"]
        return
    others = sorted({*map(_name, paths)} - {*names}, key=lambda name: (_natural(name), name))
    # A link may lead in a circle, or nowhere. As a file, it is reported.
    links = [name for name in others if (folder.root / inside / name).is_symlink()]
    yield inside, names + links
    for name in others:
        if name not in links:
            yield from _walk(folder, f"{inside}/{name}")


def _is_output(folder: Folder, inside: str, names: list[str]) -> bool:
    if "export.json" in names:
        return folder.read(f"{inside}/export.json").startswith(b'{\n  "format": 1,\n  "files"')
    return "manifest.json" in names and "guide.pdf" in names


def _name(path: str) -> str:
    return path.rpartition("/")[2]


def picture_decks(folder: Folder, title: str, report: list[Diagnostic]) -> Map | None:
    """None if the folder has no pictures, or seems meant to hold a game of another kind."""
    tree = {}
    for inside, names in _walk(folder):
        if any(_YAML.fullmatch(n) or (inside == "." and _OTHER_SOURCE.fullmatch(n)) for n in names):
            return None
        tree[inside] = [f"{inside}/{name}"[2:] for name in names if not _JUNK.fullmatch(name)]
    paths = [path for inside in tree for path in tree[inside]]
    if not any(map(PICTURE.fullmatch, paths)):
        return None
    place = Span(folder.display(""))
    _report_others(paths, place, report)
    backs: dict[str, str | None] = {}
    decks: dict[str, Node] = {}
    for inside, held in tree.items():
        files = [_file(path) for path in held if PICTURE.fullmatch(path)]
        files.sort(key=lambda file: (_natural(file.name), file.path))
        own = [file.path for file in files if _DECK_BACK.fullmatch(file.key)]
        span = Span(folder.display(inside))
        if len(own) > 1:
            report.append(error("picture-backs", span, files=own))
        back = backs[inside] = own[0] if own else backs.get(inside.rpartition("/")[0])
        if files := [file for file in files if file.path not in own]:
            name = inside[2:] or title
            id = stem = slug(name) or "cards"
            while id in decks:
                id = f"{stem}-{len(decks) + 1}" if id == stem else f"{id}-2"
            decks[id] = _deck(folder, name, files, back, span, report)
    if not decks:
        report.append(error("empty-deck_pictures", place))
    return keyed(decks, place)


def _report_others(paths: list[str], place: Span, report: list[Diagnostic]) -> None:
    printed = {PurePosixPath(path).stem for path in paths if PICTURE.fullmatch(path)}
    others = [path for path in paths if not PICTURE.fullmatch(path)]
    # Beside its exported picture, an editor's file is no missing card.
    unread = [p for p in others if _UNREAD.fullmatch(p) and PurePosixPath(p).stem not in printed]
    if unread:
        report.append(warning("picture-skipped_format", place, None, **some(unread)))
    if rest := [path for path in others if path not in unread]:
        report.append(note("picture-skipped", place, None, **some(rest)))


def _deck(
    folder: Folder,
    name: str,
    files: list[_File],
    back: str | None,
    span: Span,
    report: list[Diagnostic],
) -> Map:
    def face(path: str) -> dict[str, Node]:
        # A path is stripped of spaces before it is looked up.
        return {"art": Scalar("./" * path[0].isspace() + path, Span(folder.display(path)))}

    def owner(file: _File, side: re.Pattern[str]) -> str | None:
        return found[1] if (found := side.fullmatch(file.key)) else None

    fronts = {owner(file, _OWN_FRONT) or file.key for file in files}
    own_backs: dict[str, _File] = {}
    for file in files:
        key = owner(file, _OWN_BACK) or ""
        if key in fronts and (first := own_backs.setdefault(key, file)) != file:
            report.append(error("picture-backs", span, files=[first.path, file.path]))
    taken = set(own_backs.values())
    files = [file for file in files if file not in taken]
    cards, said = [], []
    for file in files:
        place = Span(folder.display(file.path))
        card = {"name": Scalar(escape(file.name), place), **face(file.path)}
        if file.copies:
            card["count"] = Scalar(str(file.copies), place)
            said.append(message("noun_picture-copies", path=file.path, count=file.copies))
        if own := own_backs.get(owner(file, _OWN_FRONT) or file.key):
            card["back"] = keyed(face(own.path), place)
            said.append(message("noun_picture-back", path=file.path, back=own.path))
        cards.append(keyed(card, place))
    report.append(note("picture-deck", span, count=len(files), back=back))
    if said:
        more = max(0, len(said) - 3 * _MOST_NAMED)
        report.append(note("picture-names", span, readings=said[: 3 * _MOST_NAMED], more=more))
    in_backs = _PERHAPS_BACK.fullmatch(_folded(_name(name)))
    if doubts := [file.path for file in files if in_backs or _PERHAPS_BACK.search(file.key)]:
        report.append(note("picture-names_not-back", span, None, **some(doubts)))
    uses = Counter(file.key for file in files)
    if twins := [file.path for file in files if uses[file.key] > 1]:
        report.append(note("picture-names_twins", span, None, **some(twins)))
    deck: dict[str, Node] = {
        "name": heading(name, span),
        "template": Scalar("picture", span),
        "back": keyed(face(back), span) if back else Scalar("none", span),
        "cards": Seq(tuple(cards), span),
    }
    return keyed(deck, span)
