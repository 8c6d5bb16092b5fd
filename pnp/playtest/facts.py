"""Reading an example's `start` and `move`, which are whatever the designer typed."""

from collections.abc import Collection, Mapping
from typing import Any

from pnp.diagnostics import suggest
from pnp.messages import Message, message


class Illegal(Exception):
    """An example breaks a rule. `path` leads to the key at fault; `word` is one not known there."""

    def __init__(
        self, reason: Message, *path: str, hint: Message | None = None, word: str | None = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.path, self.hint, self.word = reason, path, hint or reason.hint, word


class Facts:
    def __init__(self, data: Mapping[str, Any], path: tuple[str, ...] = ()) -> None:
        self._data = data
        self._path = path

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def error(self, id: str, key: str, /, hint: Message | None = None, **arguments: Any) -> Illegal:
        return Illegal(message(id, **arguments), *self._path, key, hint=hint)

    def allow(self, *keys: str) -> None:
        for key in self._data:
            if key not in keys:
                raise self.error("move_unknown-key", key, suggest(key, keys), key=key)

    def number(self, key: str, default: int | None = None) -> int:
        return self._number(self._get(key, default), key)

    def numbers(self, key: str) -> list[int]:
        return [self._number(item, key) for item in self.listed(key)]

    def word(self, key: str, choices: Collection[str]) -> str:
        return self._word(self._get(key), key, choices)

    def words(self, key: str, choices: Collection[str]) -> list[str]:
        return [self._word(item, key, choices) for item in self.listed(key)]

    def section(self, key: str) -> "Facts":
        return self._section(self._get(key, {}), key)

    def sections(self, key: str) -> list["Facts"]:
        return [self._section(item, key) for item in self.listed(key)]

    def _get(self, key: str, default: object = None) -> Any:
        if key not in self._data and default is None:
            raise self.error("move_missing", key, key=key)
        return self._data.get(key, default)

    def listed(self, key: str) -> list[Any]:
        """A single value stands for a list of one."""
        value = self._data.get(key, [])
        return value if isinstance(value, list) else [value]

    def _number(self, value: object, key: str) -> int:
        if type(value) is not int or value < 0:
            raise self.error("move_no-number", key, key=key, value=str(value))
        return value

    def _word(self, value: object, key: str, choices: Collection[str]) -> str:
        word = str(value)
        if word not in choices:
            reason = message("move_unknown-word", key=key, word=word)
            raise Illegal(reason, *self._path, key, hint=suggest(word, choices), word=word)
        return word

    def _section(self, value: object, key: str) -> "Facts":
        if not isinstance(value, Mapping):
            raise self.error("move_no-keys", key, key=key, value=str(value))
        return Facts(value, (*self._path, key))
