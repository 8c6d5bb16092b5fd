"""Small files for the readers' tests, and nodes as plain data."""

import io
import zipfile

from pnp.source.nodes import Scalar, Seq

_RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Seq):
        return [plain(item) for item in node.items]
    return {key: plain(value) for key, value in node.entries.items()}


def codes(report, *severities):
    return [found.code for found in report if found.severity in (severities or found.severity)]


def raw_workbook(rows, *, strings="", settings="", prolog="", after="", linked=None, files=None):
    """A workbook from its XML, for what openpyxl does not write.

    `files` are more parts, and `linked` names those that the workbook links to, by type.
    """

    def links(**targets):
        return "".join(
            f'<Relationship Id="{kind}" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/>'
            for kind, target in targets.items()
        ).join(["<Relationships>", "</Relationships>"])

    parts = {
        "_rels/.rels": links(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": links(
            worksheet="/xl/one.xml", sharedStrings="strings.xml", **linked or {}
        ),
        "xl/workbook.xml": f'<workbook xmlns:r="{_RELATIONSHIPS}"><sheets>'
        f'<sheet name="Cards" r:id="worksheet"/></sheets>{settings}</workbook>',
        "xl/one.xml": f"{prolog}<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/strings.xml": f"<sst>{strings}</sst>",
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in (parts | (files or {})).items():
            archive.writestr(name, xml)
    return buffer.getvalue()
