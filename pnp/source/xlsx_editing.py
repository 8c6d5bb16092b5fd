"""Cells and rows of a worksheet changed in its XML. The workbook's other parts keep their bytes.

Sheets are written in many ways, so read the result back before saving it.
"""

import io
import re
import zipfile
from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from html import escape, unescape
from itertools import accumulate

from pnp.diagnostics import column_letters
from pnp.source.grid import At
from pnp.source.limits import MAX_UNPACKED_BYTES
from pnp.source.text_editing import Order, placed
from pnp.source.xlsx_formulas import Area, Moving, areas, column_number, moved
from pnp.source.xlsx_reader import Workbook

UNEDITABLE = (ValueError, KeyError, zipfile.BadZipFile, NotImplementedError, RuntimeError)

_ROW = re.compile(r'<row\b([^>]*?\br="(\d+)"[^>]*?)(?:/>|>(.*?)</row>)', re.DOTALL)
_CELL = re.compile(r'<c\b[^>]*?\br="([A-Z]+)\d+"[^>]*?(?:/>|>.*?</c>)', re.DOTALL)
_FORMULA = re.compile(r"<f\b([^>]*?)(?:/>|>(.*?)</f>)", re.DOTALL)
_VALUE = re.compile(r"<v\b[^>]*?(?:/>|>(.*?)</v>)", re.DOTALL)
_NAME = re.compile(r'<definedName\b[^>]*?\bname="([^"]+)"[^>]*>([^<]*)')
_ANCHOR = re.compile(r"<((?:\w+:)?(?:one|two)CellAnchor)\b.*?</\1>", re.DOTALL)
_NUMBER = re.compile(r"0|-?[1-9]\d{0,10}|-?(?:0|[1-9]\d{0,6})\.\d{0,3}[1-9]")


class Worksheet:
    """Raises one of UNEDITABLE for a workbook that it cannot edit."""

    def __init__(self, data: bytes, name: str) -> None:
        book = Workbook(data, "")
        self._name, self._archive = name, zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in self._archive.infolist()) > 4 * MAX_UNPACKED_BYTES:
            raise ValueError("too large")
        self._parts = {_key(part.filename): part for part in self._archive.infolist()}
        self._changed: dict[str, str | None] = {}
        self._own = next(_key(tab.part) for tab in book.tabs if tab.name == name)
        # Each with a pattern for its name in a formula.
        self._others = {
            _key(tab.part): re.escape(tab.name.replace("'", "''"))
            for tab in book.tabs
            if tab.name != name and _key(tab.part) in self._parts
        }
        self._main = _key(book.package.related("")["officeDocument"])
        related = book.package.related(next(tab.part for tab in book.tabs if tab.name == name))
        self._attached = set(map(_key, related.values())) & self._parts.keys()
        head, opening, rest = self._read(self._own).partition("<sheetData>")
        body, closing, tail = rest.partition("</sheetData>")
        # The rows are kept apart until the end.
        self._changed[self._own] = head + opening + closing + tail
        self._attributes = {int(row[2]): row[1] for row in _ROW.finditer(body)}
        self._cells = {
            int(row[2]): {column_number(cell[1]): cell[0] for cell in _CELL.finditer(row[3] or "")}
            for row in _ROW.finditer(body)
        }
        if not closing or sum(map(len, self._cells.values())) != len(re.findall(r"<c\b", body)):
            raise ValueError("cells without an address")
        self.has_filter = bool(re.search("<(autoFilter|tablePart) ", tail))
        self._touched: set[At] = set()
        self._regrouped: set[int] = set()

    def formulas(self) -> dict[At, str]:
        found: dict[At, str] = {}
        shared: dict[str, At] = {}
        for line, cells in self._cells.items():
            for column, cell in cells.items():
                if "<f" not in cell or not (formula := _FORMULA.search(cell)):
                    continue
                at, group = (line, column), re.search(r'\bsi="\d+"', formula[1])
                found[at] = unescape(formula[2] or "")
                if group and (first := shared.setdefault(group[0], at)) != at:
                    from openpyxl.formula.translate import Translator

                    translator = Translator(f"={found[first]}", _address(first))
                    found[at] = translator.translate_formula(_address(at))[1:]
        return found

    def put(self, at: At, text: str, *, as_number: bool = False) -> None:
        """Never a formula. With `as_number`, a plain number is one, unless the cell held text."""
        old = self._cells.setdefault(at[0], {}).get(at[1], "")
        opening = f'<c r="{_address(at)}"' + "".join(re.findall(r' s="\d+"', old)[:1])
        if not text:
            cell = f"{opening}/>"
        elif as_number and _NUMBER.fullmatch(text) and not re.search(' t="(s|inlineStr)"', old):
            cell = f"{opening}><v>{text}</v></c>"
        else:
            kept = ' xml:space="preserve"' * ("\n" in text)
            cell = f'{opening} t="inlineStr"><is><t{kept}>{_escaped(text)}</t></is></c>'
        self._cells[at[0]][at[1]] = cell
        self._touched.add(at)

    def add_column(self, at: At, title: str) -> None:
        """A table or a filter that ends beside it takes it in, or sorting would leave it behind."""
        line, column = at
        before = self._cells.get(line, {}).get(column - 1, "")
        self._cells.setdefault(line, {}).setdefault(column, before)
        self.put(at, title)
        beside = re.compile(rf'( ref="[A-Z]+{line}:){column_letters(column)}(?=\d)')

        def widened(xml: str) -> str:
            tags = r"<(?:table|autoFilter)\b[^>]*>"
            new = re.sub(
                tags, lambda tag: beside.sub(rf"\g<1>{column_letters(column + 1)}", tag[0]), xml
            )
            if new == xml or not (ids := re.findall(r'<tableColumn\b[^>]*?\bid="(\d+)"', xml)):
                return new
            added = f'<tableColumn id="{max(map(int, ids)) + 1}" name="{escape(title)}"/>'
            new = re.sub(r'(?<=<tableColumns count=")\d+', str(len(ids) + 1), new)
            return new.replace("</tableColumns>", f"{added}</tableColumns>")

        self._edit([self._own, *self._attached], widened)

    def rearrange(self, lines: Sequence[int], order: Order) -> list[int]:
        """`lines` are those of the old rows. Gives those of the new ones."""
        if list(order) == list(range(len(lines))):
            return list(lines)
        places = placed(order, len(lines))
        growth = list(accumulate((len(place) - 1 for place in places), initial=0))

        def shifted(line: int) -> int:
            return line + growth[bisect_left(lines, line)]

        new = [
            shifted(at) + n
            for at, place in zip(lines, places, strict=True)
            for n in range(len(place))
        ]
        homes: dict[int, int | None] = dict.fromkeys(lines)
        homes |= {lines[s]: new[n] for n, s in reversed(list(enumerate(order))) if s is not None}

        def stretch(top: int, bottom: int, _: bool = False) -> tuple[int, int] | None:
            first, last = shifted(top), shifted(bottom + 1) - 1
            return (first, last) if first <= last else None

        def follow(top: int, bottom: int, _: bool = False) -> tuple[int, int] | None:
            if top != bottom or top not in homes:
                return stretch(top, bottom)
            return (home, home) if (home := homes[top]) else None

        others = sorted(self._cells.keys() - homes.keys())
        sources: dict[int, int | None] = {shifted(line): line for line in others}
        sources |= {new[n]: None if s is None else lines[s] for n, s in enumerate(order)}
        self._move_rows(sources, lines[-1], follow)
        self._move_references(follow, stretch)
        self._regrouped = {
            shifted(at) - n
            for at, p in zip(lines, places, strict=True)
            for n in (0, 1)
            if len(p) != 1
        }
        self._drop_calculation_chain()
        return new

    def _move_rows(self, sources: Mapping[int, int | None], model: int, follow: Moving) -> None:
        """`sources` has the old line of each new one. A new row looks like `model`."""
        formulas, attributes, cells = self.formulas(), self._attributes, self._cells
        self._attributes, self._cells = {}, {}
        for line, source in sources.items():

            def move(
                top: int, bottom: int, is_fixed: bool, line: int = line, source: int | None = source
            ) -> tuple[int, int] | None:
                is_own_row = top == bottom == source and not is_fixed
                return (line, line) if is_own_row else follow(top, bottom, is_fixed)

            self._attributes[line], self._cells[line] = attributes.get(source or 0, ""), {}
            for column, cell in cells[source or model].items():
                cell = re.sub(r'(?<= r=")[A-Z]+\d+', _address((line, column)), cell, count=1)
                if source and (formula := _FORMULA.search(cell)):
                    text = escape(moved(formulas[source, column], self._name, True, move), False)
                    # Rows that shared a formula may be neighbours no more.
                    kind = "" if '"shared"' in formula[1] else formula[1]
                    kind = re.sub(r'(?<=ref=")[^"]*', lambda r: moved(r[0], "", True, move), kind)
                    cell = cell.replace(formula[0], f"<f{kind}>{text}</f>")
                self._cells[line][column] = cell
                if not source:
                    self.put((line, column), "")

    def _move_references(self, follow: Moving, stretch: Moving) -> None:
        def in_tag(tag: re.Match[str]) -> str:
            move = follow if tag[2] in ("hyperlink", "mergeCell", "comment") else stretch
            if new := moved(tag[3], "", True, move, "").strip():
                return tag[1] + new + tag[4]
            if tag[2] == "comment":
                raise ValueError("a comment would be left without its cell")
            return "" if move is follow and tag[0].endswith("/>") else tag[0]

        def in_anchor(anchor: re.Match[str]) -> str:
            rows = re.compile(r"(?<=[:<]row>)\d+")
            top, *_, bottom = [int(row) + 1 for row in rows.findall(anchor[0])] * 2
            # A picture may reach a little into the row above.
            line = (top + bottom) // 2 if bottom - top < 3 else top
            home = follow(line, line, False)
            is_lost = not home and bottom - top < 3
            step = home[0] - line if home else 0
            return "" if is_lost else rows.sub(lambda row: str(int(row[0]) + step), anchor[0])

        def in_note(row: re.Match[str]) -> str:
            line = int(row[0]) + 1
            return str((follow(line, line, False) or (line,))[0] - 1)

        def in_attached(xml: str) -> str:
            xml = re.sub(r'(<(\w+)\b[^>]*? (?:sq)?ref=")([^"]*)("[^>]*>)', in_tag, xml)
            xml = re.sub(r"<(hyperlinks|mergeCells)\b[^>]*>\s*</\1>", "", xml)
            return re.sub(r"(?<=:Row>)\d+", in_note, _ANCHOR.sub(in_anchor, xml))

        def in_formula(found: re.Match[str]) -> str:
            new = moved(old := unescape(found[2]), self._name, False, follow)
            return found[0] if new == old else found[1] + escape(new, quote=False)

        self._edit([self._own, *self._attached], in_attached)
        formula = re.compile(r"(<(?:f|c:f|definedName)\b[^>]*(?<!/)>)([^<]*)")
        charts = [part for part in self._parts if "charts/" in part]
        self._edit([self._main, *self._others, *charts], lambda xml: formula.sub(in_formula, xml))

    def _drop_calculation_chain(self) -> None:
        """It lists formulas by their old places. Excel makes another."""
        if chains := [part for part in self._parts if part.endswith("/calcchain.xml")]:
            self._changed |= dict.fromkeys(chains)
            lists = [p for p in self._parts if p.endswith((".rels", "[content_types].xml"))]
            self._edit(lists, lambda xml: re.sub(r"<[^<>]*calcChain\.xml[^<>]*/>", "", xml))

    def renew_results(self, printed: Collection[int]) -> None:
        """Works out the formulas whose inputs have changed.

        If one in those lines cannot be, it loses its old result, which would be printed in silence.
        """
        formulas = self.formulas()
        reads = self._inputs(formulas)
        stale = set()
        for at, text in formulas.items() if self._regrouped else ():
            ranges = [area.lines for area in reads[at] if len(area.lines) > 1]
            is_regrouped = any(line in lines for lines in ranges for line in self._regrouped)
            if is_regrouped or re.search(r"#REF!|\bROW\(", text):
                stale.add(at)
        fresh = self._touched | stale
        while fresh:
            # A table's formula names the columns of its own row.
            lines = {line for line, _ in fresh}
            fresh = {
                at
                for at in formulas.keys() - stale
                if ("[" in formulas[at] and at[0] in lines)
                or any(area.holds(cell) for area in reads[at] for cell in fresh)
            }
            stale |= fresh
        found = {}
        if stale:
            from pnp.source.xlsx_results import results

            found = results(self.saved(), self._name, stale)
        for line, column in stale:
            if (result := found.get((line, column))) is not None or line in printed:
                self._cells[line][column] = _with_result(self._cells[line][column], result)
        if formulas and (self._touched or self._regrouped):
            self._edit([self._main], _recalculating)

    def _inputs(self, formulas: Mapping[At, str]) -> dict[At, list[Area]]:
        """What each reads from this sheet: itself, by a name, or through another sheet."""
        names = [
            (re.compile(rf"(?<![\w.]){re.escape(unescape(name))}(?![\w.(])", re.I), unescape(text))
            for name, text in _NAME.findall(self._read(self._main))
        ]

        def spelled(text: str) -> str:
            return " ".join([text, *(meaning for name, meaning in names if name.search(text))])

        @cache
        def through(part: str) -> list[Area]:
            texts = {unescape(text) for _, text in _FORMULA.findall(self._read(part))}
            return [*{area for text in texts for area in areas(spelled(text), self._name, False)}]

        def read(text: str) -> list[Area]:
            tabs = [p for p, name in self._others.items() if re.search(f"{name}'?!", text)]
            return [*areas(text, self._name, True), *(a for part in tabs for a in through(part))]

        return {at: read(spelled(text)) for at, text in formulas.items()}

    def saved(self) -> bytes:
        rows = []
        for line, cells in sorted(self._cells.items()):
            rest = re.sub(r' (?:r|spans)="[^"]*"', "", self._attributes.get(line, ""))
            rows.append(
                f'<row r="{line}"{rest}>{"".join(map(cells.__getitem__, sorted(cells)))}</row>'
            )
        last = _address(
            (max(self._cells), max(max(row, default=0) for row in self._cells.values()))
        )
        xml = re.sub(r'(<dimension ref="[A-Z]+\d+)[^"]*', rf"\1:{last}", self._read(self._own))
        texts = self._changed | {
            self._own: xml.replace("<sheetData>", "<sheetData>" + "".join(rows), 1)
        }
        result = io.BytesIO()
        with zipfile.ZipFile(result, "w") as new:
            for key, part in self._parts.items():
                if (text := texts.get(key, "")) is not None:
                    content = text.encode(errors="surrogateescape") or self._archive.read(part)
                    new.writestr(
                        zipfile.ZipInfo(part.filename, part.date_time), content, part.compress_type
                    )
        return result.getvalue()

    def _read(self, part: str) -> str:
        data = self._changed.get(part) or self._archive.read(self._parts[part])
        return data if isinstance(data, str) else data.decode(errors="surrogateescape")

    def _edit(self, parts: Collection[str], change: Callable[[str], str]) -> None:
        for part in parts:
            if part in self._parts and part.endswith((".xml", ".rels", ".vml")):
                old = self._read(part)
                if (new := change(old)) != old:
                    self._changed[part] = new


def _with_result(cell: str, result: float | str | None) -> str:
    cell = re.sub(r'^([^>]*?) t="\w+"', r"\1", _VALUE.sub("", cell))
    if result is None:
        return cell
    kind = {str: ' t="str"', bool: ' t="b"'}.get(type(result), "")
    text = _escaped(result) if isinstance(result, str) else f"{result + 0:.15g}"
    return cell.replace(">", f"{kind}>", 1).replace("</c>", f"<v>{text}</v></c>")


def _escaped(text: str) -> str:
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text, quote=False))


def _recalculating(book: str) -> str:
    if "<calcPr" not in book:
        last = "</definedNames>" if "</definedNames>" in book else "</sheets>"
        is_simple = not re.search("<(externalReferences|functionGroups|definedNames */>)", book)
        book = book.replace(last, f"{last}<calcPr/>") if is_simple else book
    return re.sub(' fullCalcOnLoad="[^"]*"', "", book).replace(
        "<calcPr", '<calcPr fullCalcOnLoad="1"'
    )


def _key(part: str) -> str:
    return part.replace("\\", "/").lower()


def _address(at: At) -> str:
    return f"{column_letters(at[1] + 1)}{at[0]}"
