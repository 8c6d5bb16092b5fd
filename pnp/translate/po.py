"""The translator's gettext file, for Poedit or Weblate."""

import re

from pnp.diagnostics import PnpError, Span, error
from pnp.messages import message
from pnp.source.encoding import decode_text
from pnp.translate.exchange import DOUBTFUL, FORMAT, Parcel, Row, not_ours
from pnp.translate.status import has_format

_STAMP = re.compile(r"\[pnp: (\w+)\s(\w+)\]")


def write_po(parcel: Parcel) -> bytes:
    import polib

    file = polib.POFile(wrapwidth=0)
    file.header = "Keep each {placeholder} and emoji. In {n|card|cards}, translate only the words."
    file.metadata = {
        "Project-Id-Version": parcel.game,
        "PO-Revision-Date": "YEAR-MO-DA HO:MI+ZONE",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": parcel.language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "X-Source-Language": parcel.source_language.replace("-", "_"),
        "X-Pnp-Game": parcel.game,
        "X-Pnp-Format": str(FORMAT),
    }
    for row in parcel.rows:
        english = f"English: {row.english}\n" if row.english else ""
        entry = polib.POEntry(
            msgctxt=row.id,
            msgid=row.source,
            msgstr=row.text,
            comment=f"{row.context}\n{english}[pnp: {row.stamp}]",
            flags=["fuzzy"] if row.state in DOUBTFUL else [],
            previous_msgid=row.earlier_source if row.state == "stale" else None,
        )
        file.append(entry)
    return str(file).encode("utf-8")


def read_po(data: bytes, file: str) -> Parcel:
    import polib

    text = decode_text(data, file, [])
    if "msgid" not in text or "\n" not in text:
        raise not_ours(file, message("import_no-entries"))
    try:
        entries = polib.pofile(text, encoding="utf-8")
    except (OSError, ValueError, IndexError) as problem:
        found = re.search(r"line (\d+)", str(problem))
        line = int(found[1]) if found else None
        excerpt = "".join(text.split("\n")[line - 1 : line]) if line else ""
        raise PnpError(error("bad-import_gettext", Span(file, line, None, excerpt))) from None
    facts = entries.metadata
    if not has_format(facts.get("X-Pnp-Format", ""), FORMAT, Span(file)):
        raise not_ours(file, message("import_no-format"))
    rows = []
    for entry in (entry for entry in entries if not entry.obsolete):
        stamp = " ".join(found.groups()) if (found := _STAMP.search(entry.comment)) else ""
        state, span = "draft" if entry.fuzzy else "done", Span(file, entry.linenum)
        rows.append(Row(entry.msgctxt or "", entry.msgid, entry.msgstr, state, stamp, span=span))
    languages = (facts.get(name, "") for name in ("X-Source-Language", "Language"))
    return Parcel(facts.get("X-Pnp-Game", ""), next(languages), next(languages), rows)
