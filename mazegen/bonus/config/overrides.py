"""Writing the line of settings that makes a maze again after ``--set``."""

import re
import shlex
import sys
from collections.abc import Container, Mapping
from typing import NamedTuple

from mazegen.bonus.config.keys import DEFAULTS, KEYS, restate, write_value
from mazegen.bonus.library.spec import MazeSpec

_ALWAYS_STATED = "SEED", "ALGORITHM", "PERFECT"
# A spec has the pictures of these keys, but not the names of their files.
_PICTURE_KEYS = "PATTERN", "MASK"


class Overrides(NamedTuple):
    """The values in a config file, and those that ``--set`` gave instead."""

    in_file: Mapping[str, object] = {}
    given: Mapping[str, object] = {}

    def line(self, spec: MazeSpec, notes: Container[str] = ()) -> str:
        """Return the text to paste after ``--set`` to make a maze again.

        Args:
            spec: The spec of the maze to reproduce.
            notes: The notes of its generator.
        """
        values = dict(self.given)
        for key in DEFAULTS:
            if key not in _PICTURE_KEYS:
                values[key] = getattr(spec, key.lower())
        in_file = {**DEFAULTS, **self.in_file}
        restate(values, in_file, spec, notes)
        keys = [key for key in _ALWAYS_STATED if key in values]
        for key in KEYS:
            is_changed = key in values and values[key] != in_file.get(key)
            if is_changed and key not in keys:
                keys.append(key)
        return " ".join(f"{key}={shell_word(write_value(values[key]))}"
                        for key in keys)


def shell_word(text: str) -> str:
    """Quote a text for this system's shell, which is cmd on Windows."""
    if sys.platform != "win32":
        return shlex.quote(text)
    if re.fullmatch(r"[\w@+=:,./\\-]+", text):
        return text
    # Backslashes before a quote are doubled. cmd replaces %NAME% even between
    # quotes, so each percent sign is escaped outside them.
    return "^%".join(
        part and '"%s"' % re.sub(r'(\\*)("|$)', r"\1\1\2\2", part)
        for part in text.split("%"))
