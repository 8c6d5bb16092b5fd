"""Each renderer's list of features, held against what Chromium draws."""

from base64 import b64decode, b64encode
from functools import reduce
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from support.art import picture_of, printed
from support.svg_cases import CASES
from support.workbench import open_browser, set_screen

from pnp import bundled
from pnp.art import resvg, svg_plan
from pnp.art.origin import Origin
from pnp.art.svg_features import CAIRO, PLAIN, RESVG, covers
from pnp.art.svg_flat import Flat
from pnp.art.svg_parser import Parsed
from pnp.art.svg_survey import Survey
from pnp.source.folder import Folder

SIDE, ACROSS = 100, 12
LISTS = {"cairo": CAIRO, "plain": PLAIN, "resvg": RESVG}


def needs(source):
    root = Parsed(source.encode(), Origin(Folder(Path()), "a.svg", None)).root
    return Survey(Flat(root, (0, 0, 100, 100)).root).needs


def cases_for(renderer):
    return [n for n in CASES if all(covers(LISTS[renderer], *need) for need in needs(CASES[n]))]


def cell(source):
    """Text has to be in the page to get its fonts; the rest is kept apart, as pictures."""
    if "<text" in source:
        return source
    return f'<img src="data:image/svg+xml;base64,{b64encode(source.encode()).decode()}">'


@pytest.fixture(scope="module")
def in_chromium(tmp_path_factory):
    if (browser := open_browser()) is None:
        pytest.skip("Chromium is not installed")
    fonts = "".join(
        f"@font-face{{font-family:'Noto Sans';font-weight:{weight};src:url({file.as_uri()})}}"
        for weight, name in ((400, "Regular"), (700, "Bold"))
        for file in [bundled.FONTS / f"NotoSans-{name}.ttf"]
    )
    page = tmp_path_factory.mktemp("grid") / "grid.html"
    page.write_text(
        f"<!doctype html><style>{fonts}body{{margin:0;overflow:hidden}}"
        f"body>*{{float:left;width:{SIDE}px;height:{SIDE}px}}</style><body>"
        + "".join(map(cell, CASES.values())),
        encoding="utf-8",
    )
    try:
        set_screen(browser, ACROSS * SIDE, (len(CASES) // ACROSS + 1) * SIDE)
        browser.get(page.as_uri())
        browser.execute_async_script("document.fonts.ready.then(() => arguments[0]())")
        shot = b64decode(browser.execute_cdp_cmd("Page.captureScreenshot", {})["data"])
    finally:
        browser.quit()
    grid = Image.open(BytesIO(shot)).convert("RGB")
    corners = ((at % ACROSS * SIDE, at // ACROSS * SIDE) for at in range(len(CASES)))
    cells = (grid.crop((x, y, x + SIDE, y + SIDE)) for x, y in corners)
    return dict(zip(CASES, cells, strict=True))


@pytest.mark.parametrize("renderer", LISTS)
def test_a_renderer_prints_its_list_as_chromium_draws_it(
    renderer, in_chromium, tmp_path, monkeypatch
):
    only = {} if renderer == "resvg" else {renderer: LISTS[renderer]}
    monkeypatch.setattr(svg_plan, "_CONVERTERS", only)
    monkeypatch.setattr(resvg, "_DETAIL", 1)
    wrong = {}
    for name in cases_for(renderer):
        picture = picture_of(tmp_path, CASES[name])
        ours = printed(picture).pages[0].image(2 * SIDE).convert("RGB").reduce(2)
        # Edges are smoothed differently, so only patches count.
        apart = reduce(ImageChops.lighter, ImageChops.difference(ours, in_chromium[name]).split())
        worst = apart.filter(ImageFilter.MinFilter(3)).getextrema()[1]
        if worst > 16 or picture.content.remarks:
            wrong[name] = worst, picture.content.remarks
    assert wrong == {}


@pytest.mark.parametrize("renderer", LISTS)
def test_every_entry_of_a_list_has_a_case(renderer):
    drawn = {feature for name in cases_for(renderer) for feature, _ in needs(CASES[name])}
    assert set(LISTS[renderer]) - drawn == set()


def test_every_case_is_on_a_list():
    assert set(CASES) - set(cases_for("resvg")) == set()
