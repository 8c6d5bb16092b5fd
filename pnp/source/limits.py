"""What pnp refuses to read or build. docs/limits.md states each figure."""

from pnp.diagnostics import PnpError, Span, error
from pnp.messages import Message, message

MEGABYTE = 2**20

MAX_FILE_BYTES = 128 * MEGABYTE
MAX_TEXT_BYTES = 16 * MEGABYTE
MAX_LINES = 500_000
MAX_DEPTH = 64
# In one YAML file with its aliases written out.
MAX_VALUES = 1_000_000
# Likewise, or in one sheet.
MAX_CHARACTERS = 20_000_000
MAX_CELLS = 500_000
MAX_DELIMITERS = 2_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 256
MAX_WORKBOOK_BYTES = 1024 * MEGABYTE
# The parts of a workbook that are read: with its blank cells, and without them.
MAX_SCANNED_BYTES = 1024 * MEGABYTE
MAX_UNPACKED_BYTES = 64 * MEGABYTE
MAX_WORKBOOK_PARTS = 20_000
MAX_XML_TAGS = 3_000_000
# All cards and tokens of one kit.
MAX_COPIES = 50_000
MAX_FIELDS = 300
MAX_VARIANTS = 100
# Phones take 200,000,000.
MAX_PIXELS = 260_000_000
# In one SVG picture with every <use> written out.
MAX_SVG_ELEMENTS = 200_000
MAX_SVG_DEPTH = 128
MAX_BOARD_CELLS = 10_000
MAX_PATH_SPACES = 1_000
MAX_PLACES = 150
MAX_ROUTES = 400
# What placeholders may add to one text, and how many texts deep they may quote.
MAX_FILLED_TEXT = 10_000
MAX_QUOTE_DEPTH = 20


def too_large(what: Message, limit: int, unit: str, span: Span | None, hint: Message) -> PnpError:
    """The refusal of `what` for having more than `limit` of `unit`."""
    amount = limit // MEGABYTE if unit == "bytes" else limit
    return PnpError(error("too-large", span, hint, what=what, amount=amount, unit=unit))


def file_too_large(limit: int, unit: str, file: str) -> PnpError:
    return too_large(message("noun_this-file"), limit, unit, Span(file), message("hint_split-file"))


def sheet_too_large(limit: int, unit: str, span: Span, hint: Message | None = None) -> PnpError:
    return too_large(
        message("noun_this-sheet"), limit, unit, span, hint or message("hint_split-it")
    )
