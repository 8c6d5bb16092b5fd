"""The two things done to an SVG without parsing it."""

import re

SVG_NAMESPACE = "http://www.w3.org/2000/svg"


def is_svg(data: bytes) -> bool:
    return re.match(rb"\x1f\x8b|\xff\xfe|\xfe\xff|(\xef\xbb\xbf)?\s*<", data) is not None


def sized(text: str, width: float, height: float) -> str:
    """A prepared document as a whole SVG of this size."""
    return f'<svg xmlns="{SVG_NAMESPACE}" width="{width}" height="{height}"{text}'
