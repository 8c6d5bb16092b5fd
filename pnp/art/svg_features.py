"""Reads svg_features.toml: what is known of SVG, and what each renderer draws rightly."""

import re
import tomllib
from functools import cache
from pathlib import Path
from string import Template

from pnp.art.path_data import NUMBER

FACTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
INITIAL: dict[str, str] = FACTS["initial"]
NAMES = {kind: frozenset(names.split()) for kind, names in FACTS["names"].items()}
PROPERTIES = frozenset(INITIAL).union(*(NAMES[kind] for kind in NAMES if "properties" in kind))
PATTERNS = {"number": NUMBER}
for _name, _values in FACTS["patterns"].items():
    PATTERNS[_name] = Template(_values).substitute(PATTERNS)
_compiled = cache(re.compile)


def _features(*lists: str) -> dict[str, str]:
    features: dict[str, str] = {}
    for names, values in (row for name in lists for row in FACTS[name].items()):
        one = Template(values.removesuffix(" ...")).substitute(PATTERNS)
        pattern = rf"(?:{one})(?:[\s,]+(?:{one}))*[\s,]*" if values.endswith(" ...") else one
        for name in names.split():
            features[name] = f"{features[name]}|{pattern}" if name in features else pattern
    return features


PLAIN = _features("vector", "plain")
CAIRO = _features("vector", "cairo")
RESVG = _features("vector", "plain", "cairo", "resvg")


def covers(features: dict[str, str], name: str, value: str) -> bool:
    return name in features and _compiled(features[name], re.DOTALL).fullmatch(value) is not None
