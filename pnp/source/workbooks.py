"""Opens a workbook of any kind, known by its bytes and not by its name."""

import re
from collections.abc import Sequence
from typing import Any, Protocol

from pnp.source.grid import Grid

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAY_BE_JSON = re.compile(r"\s*[\[{/`]")


class Book(Protocol):
    @property
    def tabs(self) -> Sequence[Any]:
        """Each has a `name`, and is `visible` or not."""

    def grid(self, tab: Any) -> Grid: ...


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def is_xlsx(data: bytes) -> bool:
    """An ODS file names its type first, or at least its content in the list at its end."""
    contents = data[max(data.rfind(_ZIP), 0) :]
    is_ods = data[30:38] == b"mimetype" or (b"content.xml" in contents and b".rels" not in contents)
    return data.startswith(_ZIP) and not is_ods


def open_json(text: str, file: str) -> Book | None:
    if not _MAY_BE_JSON.match(text):
        return None
    from pnp.source import json_reader

    return json_reader.open_json(text, file)


def open_workbook(data: bytes, file: str) -> Book:
    if data.startswith(_OLD_OFFICE):
        from pnp.source.xls_reader import XlsBook

        return XlsBook(data, file)
    if data.startswith(_ZIP) and not is_xlsx(data):
        from pnp.source.ods_reader import OdsBook

        return OdsBook(data, file)
    from pnp.source.xlsx_reader import Workbook

    return Workbook(data, file)
