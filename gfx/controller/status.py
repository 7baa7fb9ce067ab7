"""What the status line says. A new value needs one row here."""

from collections.abc import Callable

from gfx.controller.session import Session

FACTS: dict[str, Callable[[Session], object]] = {
    "size": lambda session: f"{session.maze.width}x{session.maze.height}",
    "algorithm": lambda session: session.maze.algorithm,
    "kind": lambda session: "perfect" if session.maze.perfect else "board",
    "seed": lambda session: f"seed {session.maze.seed}",
    "path": lambda session: f"path {len(session.maze.solution)}",
}


def facts_of(session: Session) -> list[str]:
    """Return the parts of the status line, from left to right."""
    return [str(fact(session)) for fact in FACTS.values()]
