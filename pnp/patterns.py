"""Regular expressions that most runs never use. Compiling one can take longer than its module."""

import re
from typing import Any, cast


class _Later:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def when_used(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, for calling its methods."""
    return cast(re.Pattern[str], _Later(pattern, flags))
