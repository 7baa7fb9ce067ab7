"""Writing the line of settings that makes a maze again after ``--set``."""

import re
import shlex
import sys
from collections.abc import Container, Mapping
from typing import NamedTuple

from mazegen import pattern
from mazegen.config.keys import DEFAULTS, KEYS, write_value
from mazegen.spec import MazeSpec

NOT_FOR_ARCADE = "ALGORITHM", "PATTERN"
_ALWAYS_STATED = "SEED", "ALGORITHM", "PERFECT"
_FILE_KEYS = "PATTERN", "MASK", "OUTPUT_FILE"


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
        # A spec has a file's picture, but only the settings have its name.
        values = {**self.given, **{key: getattr(spec, key.lower())
                                   for key in KEYS if key not in _FILE_KEYS}}
        if lacks_own_pattern(spec, notes):  # Asking for it would be an error.
            values["PATTERN"] = None
        for key in "MASK", "PATTERN":  # The tiling may have set it aside.
            if not getattr(spec, key.lower()) and values.get(
                    key, self.in_file.get(key)):
                values[key] = None
        in_file = {**DEFAULTS, **self.in_file}
        changed = [key for key in KEYS if key in values and key not in
                   _ALWAYS_STATED and values[key] != in_file.get(key)]
        return " ".join(f"{key}={shell_word(write_value(values[key]))}"
                        for key in (*_ALWAYS_STATED, *changed)
                        if not (spec.arcade and key in NOT_FOR_ARCADE))


def lacks_own_pattern(spec: MazeSpec, notes: Container[str]) -> bool:
    """Tell whether the notes say that words or a picture were left out."""
    return (spec.pattern is not None and spec.pattern != pattern.FORTY_TWO
            and pattern.left_out_note(spec.pattern, bool(spec.mask)) in notes)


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
