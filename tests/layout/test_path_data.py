import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path as reference

from pnp.expressions.values import Fault
from pnp.layout.geometry import parse_path


def outline(data):
    area, bounds = AreaPen(), BoundsPen(None)
    reference(data, area)
    reference(data, bounds)
    return [area.value, *bounds.bounds]


@pytest.mark.parametrize(
    "data",
    [
        "M1 1 9 2l-3 5h-2V3z",
        "m1,1 2-3.5.5 1e1Zm9 9H20v4z",
        "M0 0C1 5 4 6 5 0s3-4 6 1S9 9 2 8Z",
        "M0 0Q3 6 5 0t5 1T4 9L2 9T0 5z",
        "M0 0A1 1 0 0 1 10 0z",
        *(f"M1 2a9 5 30 {large}{sweep}6 3z" for large in (0, 1) for sweep in (0, 1)),
    ],
)
def test_paths_enclose_what_fonttools_finds(data):
    ours = " ".join(str(part) for step in parse_path(data) for part in step)
    assert outline(ours) == pytest.approx(outline(data), rel=1e-3, abs=0.01)


@pytest.mark.parametrize("data", ["", "L1 1", "M10", "M0 0 L1", "M0 0z 5", "M0 0x", "M1e999 0"])
def test_broken_data_is_refused(data):
    with pytest.raises(Fault) as raised:
        parse_path(data)
    assert "not SVG path data" in str(raised.value.said)
