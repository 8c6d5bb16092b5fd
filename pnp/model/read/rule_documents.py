"""Telling a rule document from a spreadsheet, which any text file may be."""

import re
from pathlib import Path

from pnp.diagnostics import PnpError
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder

_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".yaml", ".yml")
_DELIMITERS = "\t|,;，；"
_UNDER_A_HEADER = re.compile(r"^[ |:]*-[- :]*\|[-| :]*$", re.MULTILINE)


def is_rule_document(path: Path, encoding: str | None = None, language: str | None = None) -> bool:
    """Text is a sheet if it reads as one and nothing follows its one table."""
    if path.suffix.lower() in _SHEETS or not path.is_file():
        return False
    from pnp.model.read.spreadsheet import read_cards

    folder = Folder(path.parent)
    data = folder.read(path.name)
    if data.startswith(b"PK\x03\x04") or path.suffix.lower() in (".docx", ".doc"):
        return b"word/document" in data or path.suffix.lower() in (".docx", ".doc")
    try:
        text = decode_text(data, path.name, [], encoding=encoding, language=language, is_sheet=True)
    except PnpError:
        return False
    lines = text.rstrip().split("\n")
    # With sections and no table, it would read as one long column.
    has_sections = sum(bool(re.match(r"#+ ", line)) for line in lines) > 1
    if has_sections and path.suffix.lower() == ".md" and not re.search("[|\t]", text):
        return True
    try:
        table = read_cards(folder, path.name, None, [], encoding=encoding, language=language)
    except PnpError as problem:
        # A table with a mistake in it is told what is wrong.
        is_table = any(all(mark in line for line in lines if line) for mark in _DELIMITERS[:4])
        return bool(text.strip()) and not is_table and problem.diagnostics[0].code != "too-large"
    first = table.cards.items[0].span.line or 1
    header = max(
        lines[: first - 1][-2:] or [""], key=lambda line: sum(map(line.count, _DELIMITERS))
    )
    mark = max(_DELIMITERS, key=header.count)
    # A quoted cell may hold line breaks.
    rest = re.sub(r'(?<![^\n\t,;])"[^"]*"', "", "\n".join(lines[first - 1 :])).split("\n")
    if mark not in header:
        return any(re.match(r"#+ ", line) or "\t" in line or "|" in line for line in rest)
    runs = [run for run in re.split(r"\n\s*\n", "\n".join(rest)) if run.strip()]
    is_prose = any(mark not in run and len(run) > 60 for run in runs)
    has_another = len(_UNDER_A_HEADER.findall(text)) > 1 or any(
        line.count(mark) > header.count(mark) for run in runs[1:] for line in run.split("\n")
    )
    is_followed = mark not in rest[-1] and (len(runs) > 1 or mark == "|")
    return is_prose or has_another or is_followed
