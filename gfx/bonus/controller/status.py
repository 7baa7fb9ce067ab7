"""What the status line says about any maze."""

from contextlib import suppress

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.document import Document
from gfx.controller.status import FACTS
from mazegen.bonus.mud.costs import MUD_COST
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.errors import MazeError

MUD_FACT = f"mud costs {MUD_COST}"


def facts_about(controller: Controller) -> list[str]:
    """Return the plain status line's parts, changed to suit any maze."""
    instead, facts = _facts_that_differ(controller.document), []
    for name, fact in FACTS.items():
        # A fact that needs square cells is left out on another tiling.
        with suppress(MazeError):
            facts.append(instead[name] if name in instead
                         else str(fact(controller)))
    if controller.document.maze.mud_plane:
        facts.append(MUD_FACT)
    return [fact for fact in facts if fact]


def _facts_that_differ(document: Document) -> dict[str, str]:
    """Return the words for each plain fact that is not true of a maze."""
    maze, instead = document.maze, {}
    if maze.tiling != SQUARE:
        instead["size"] = f"{maze.geometry.size_in_words}, {maze.tiling}"
        instead["path"] = f"path {len(maze.letters)}"
    if not maze.letters:
        instead["path"] = "no path"
    if not document.spec:
        origin = "edited" if document.verdict else "loaded file"
        instead.update(algorithm=origin, kind="", seed="")
    elif document.spec.arcade:
        instead.update(algorithm="arcade board", kind="")
    return instead
