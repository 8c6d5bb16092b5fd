"""Printer profiles: paper, sides, flip edge, margin and offset, saved once under a name."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.diagnostics import PnpError, Span, UsageError, error, suggest, system_reason
from pnp.faces import Ink
from pnp.impose.setup import Offset, PrintSetup, check_choice, parse_offset, parse_paper
from pnp.messages import message
from pnp.options import OPTIONS, PrintOptions
from pnp.writing import held, real_file, write_file

_FORMAT = 1
# What print shops ask for.
_SHOP_BLEED = 3.0


def printers_file() -> Path:
    if chosen := os.environ.get("PNP_CONFIG_DIR"):
        return Path(chosen) / "printers.json"
    from platformdirs import user_config_path

    return user_config_path("pnp", appauthor=False) / "printers.json"


def print_setup(options: PrintOptions) -> PrintSetup:
    """The settings that are given, over those of the saved printer or the defaults."""
    check_choice("bad-ink", options.ink, Ink)
    base = PrintSetup() if options.printer is None else load_printer(options.printer)
    asked = {name: getattr(options, name) for name in vars(base) if name in OPTIONS}
    given = {name: value for name, value in asked.items() if value is not None}
    _refuse_conflicts(options)
    one_side = options.layout in (None, "fronts", "fold")
    given["one_sided"] = one_side and bool(options.one_sided or base.one_sided)
    if given["one_sided"]:
        given.setdefault("layout", "fronts")
    if options.layout == "single":
        given.setdefault("bleed", _SHOP_BLEED)
    # A printer's offset is wrong for the flip edge that it was not measured with.
    if any(base.offset) and "offset" not in given and options.flip not in (None, base.flip):
        name = options.printer
        raise UsageError(error("printer-flip", name=name, saved=base.flip, flip=options.flip))
    readers: dict[str, Callable[[Any], Any]] = {"paper": parse_paper, "offset": _offset}
    readers |= {"bleed": float, "margin": float}
    given |= {name: read(given[name]) for name, read in readers.items() if name in given}
    setup = replace(base, **given)
    if options.cut_files:
        from pnp.impose.registration import check_room

        check_room(setup)
    return setup


def _refuse_conflicts(options: PrintOptions) -> None:
    layout = options.layout
    if options.one_sided and layout in ("duplex", "single"):
        raise UsageError(error("conflicting-options_one-sided", layout=layout))
    if options.cut_files and layout in ("fold", "single"):
        raise UsageError(error("conflicting-options_cut-files", layout=layout))
    if options.combined and layout == "single":
        raise UsageError(error("conflicting-options_combined"))


def _offset(given: str | Sequence[float]) -> Offset:
    return parse_offset(given if isinstance(given, str) else ",".join(map(str, given)))


def printer_names() -> list[str]:
    return list(_read(printers_file())["printers"])


def load_printer(name: str) -> PrintSetup:
    file = printers_file()
    printers = _read(file)["printers"]
    if name not in printers:
        hint = suggest(name, printers) if printers else None
        raise UsageError(error("unknown-printer", hint=hint, name=name))
    try:
        profile = printers[name]
        right, down, degrees = map(float, profile["offset"])
        return PrintSetup(
            parse_paper(str(profile["paper"])),
            flip=profile["flip"],
            margin=float(profile["margin"]),
            offset=(right, down, degrees),
            one_sided=profile.get("one_sided") is True,
        )
    except UsageError as problem:
        reason = problem.diagnostics[0].said
    except (KeyError, OverflowError, TypeError, ValueError):
        reason = message("printer_incomplete")
    raise PnpError(error("bad-printers-file_profile", Span(str(file)), name=name, reason=reason))


def save_printer(name: str, setup: PrintSetup) -> Path:
    """Replaces the profile of that name and keeps all else in the file, which it returns."""
    if not name.strip() or not name.isprintable():
        raise UsageError(error("bad-printer-name", name=repr(name)))
    file = printers_file()
    profile = {
        "paper": setup.paper.name,
        "flip": setup.flip,
        "margin": setup.margin,
        "offset": list(setup.offset),
        **({"one_sided": True} if setup.one_sided else {}),
    }
    try:
        with held(real_file(file).parent):
            stored = _read(file)
            stored["printers"][name] = profile
            write_file(file, (json.dumps(stored, ensure_ascii=False, indent=2) + "\n").encode())
    except OSError as problem:
        failure = error("cannot-write_printer", Span(str(file)), reason=system_reason(problem))
        raise PnpError(failure) from None
    return file


def _read(file: Path) -> dict[str, Any]:
    span = Span(str(file))
    try:
        stored = json.loads(file.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {"format": _FORMAT, "printers": {}}
    except OSError as problem:
        raise PnpError(
            error("bad-printers-file_unreadable", span, reason=system_reason(problem))
        ) from None
    except (RecursionError, ValueError) as problem:
        span = span._replace(line=getattr(problem, "lineno", None))
        raise PnpError(error("bad-printers-file_json", span)) from None
    version = stored.get("format") if isinstance(stored, dict) else None
    if isinstance(version, int) and version > _FORMAT:
        raise PnpError(error("bad-printers-file_newer", span, format=version))
    if version != _FORMAT or not isinstance(stored.get("printers"), dict):
        raise PnpError(error("bad-printers-file_keys", span))
    return dict(stored)
