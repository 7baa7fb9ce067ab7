"""The many ways in which people spell the name of an algorithm."""

import re

DEFAULT_STEMS = "backtracker", "backtracking", "df", "none", "auto", "default"
"""The stems of the names that mean the backtracker. That of DFS is "df"."""


def stem(name: str) -> str:
    """Strip a name of case, separators, "recursive" and a final "s"."""
    letters = re.sub(r"[\W_]", "", name.lower().replace("&", "and"))
    return letters.removeprefix("recursive").removesuffix("s")
