import pytest

from pnp.diagnostics import UsageError
from pnp.impose.setup import PrintSetup, parse_offset, parse_paper


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("A4", (210, 297)),
        (" letter ", (215.9, 279.4)),
        ("200x300mm", (200, 300)),
        ("200 mm × 30 cm", (200, 300)),
        ("11x17in", (279.4, 431.8)),
    ],
)
def test_papers(text, size):
    paper = parse_paper(text)
    assert paper[1:] == size
    assert parse_paper(paper.name) == paper


@pytest.mark.parametrize(
    ("text", "hint"),
    [("leter", "'letter'"), ("200x300", "unit"), ("8x11mm", "unit"), ("", "a4")],
)
def test_bad_papers(text, hint):
    with pytest.raises(UsageError, match=hint):
        parse_paper(text)


@pytest.mark.parametrize(
    ("text", "offset"),
    [("1.5,-2", (1.5, -2, 0)), ("+1mm, 0mm, -0.3°", (1, 0, -0.3)), ("１，−２", (1, -2, 0))],
)
def test_offsets(text, offset):
    assert parse_offset(text) == offset


@pytest.mark.parametrize("text", ["", "1", "1,2,3,4", "a,b", "nan,0", "0,inf", "99,0", "0,0,45"])
def test_bad_offsets(text):
    with pytest.raises(UsageError, match="bad-offset"):
        parse_offset(text)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("bleed", -1),
        ("bleed", 7),
        ("bleed", float("nan")),
        ("margin", -1),
        ("margin", 100),
        ("layout", "folded"),
        ("flip", "top"),
    ],
)
def test_bad_settings(option, value):
    with pytest.raises(UsageError, match=f"bad-{option}"):
        PrintSetup(**{option: value})
