"""Guessing which key an unknown key was meant to be."""

import re
from difflib import SequenceMatcher

from mazegen.bonus.config.keys import KEYS

_FILLER = re.compile(r"^(MAZE|GEN|GENERATION|RANDOM|RNG|IS)_")
_OTHER_NAMES = {
    "WIDTH": ("COLUMNS", "COLS"), "HEIGHT": ("ROWS",),
    "ENTRY": ("START", "ENTRANCE"), "EXIT": ("END", "FINISH", "GOAL"),
    "OUTPUT_FILE": ("OUTPUT", "OUTFILE", "OUT_FILE", "OUTPUT_PATH"),
    "ALGORITHM": ("ALGO", "GENERATOR"), "MASK": ("SHAPE", "OUTLINE"),
    "TILING": ("GRID", "GRID_TYPE", "CELL_SHAPE"),
}
# These names look like misspelt keys, but other programs' configs really use
# them, so no correction is suggested.
_NO_MISTAKES = {"SPEED", "PATTERNS", "EXITS", "MARK"}


def intended_key(name: str) -> str | None:
    """Return the key that an unknown name was clearly meant to be, or None."""
    name = _FILLER.sub("", re.sub(r"[-. ]", "_", name[:40].upper()))
    for key, names in _OTHER_NAMES.items():
        if name in names:
            return key
    if name not in _NO_MISTAKES:
        for key in KEYS:
            if _is_misspelling(name, key):
                return key
    return None


def _is_misspelling(name: str, key: str) -> bool:
    """Tell whether a name is a key with letters swapped, or one mistyped."""
    if name[:1] != key[0]:
        return False
    if sorted(name) == sorted(key):
        return True
    return (abs(len(name) - len(key)) < 2
            and SequenceMatcher(None, name, key).ratio() >= 0.8)
