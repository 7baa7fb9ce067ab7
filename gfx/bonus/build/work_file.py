"""The file of one maze that is changed by hand, and what it still lacks."""

import json
import re
import threading
from collections.abc import Collection, Sequence

from gfx.bonus.explore.edits import Edit, edited
from gfx.bonus.explore.file_names import write_new_file
from gfx.system.failures import explain
from mazegen import Maze
from mazegen.bonus.files import write_file
from mazegen.bonus.graphs.describing import to_dict
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.writing import to_json
from mazegen.progress import Progress, ignore

# When the program is told to quit, a larger maze is saved without its path.
_MOST_CELLS_SOLVED_AT_EXIT = 1_500_000


class Draft:
    """A version of a maze that is to be saved.

    It keeps the maze and the bytes, so a second try at saving is quick.

    Attributes:
        is_saved: Whether it has been written to its file.
        failure: Why the latest try failed, until the user has been told.
    """

    def __init__(self, maze: Maze, edits: Sequence[Edit] = ()) -> None:
        """Start with a maze and its path, and any edits that it lacks."""
        self.is_saved = False
        self.failure = ""
        self._earlier = maze
        self._edits = edits
        self._maze = None if edits else maze
        self._contents = b""

    def maze(self, progress: Progress) -> Maze:
        """Return the maze with all the edits, and with its new path."""
        if self._maze is None:
            maze = edited(self._earlier, self._edits)
            self._maze = with_shortest_path(maze, progress)
        return self._maze

    def contents(self, as_json: bool, progress: Progress) -> bytes:
        """Return the bytes of the file."""
        if not self._contents:
            self._contents = _contents(self.maze(progress), as_json)
        return self._contents

    def contents_in_a_hurry(self, as_json: bool) -> bytes:
        """Return the same, but without a path that takes long to find."""
        if self._maze or len(self._earlier.walls) < _MOST_CELLS_SOLVED_AT_EXIT:
            return self.contents(as_json, ignore)
        return _contents(edited(self._earlier, self._edits), as_json)


class WorkFile:
    """The file that holds all the strokes on one maze.

    Attributes:
        name: Its name, which is empty until it has been written once.
        draft: The latest version, until it is known to be in the file.
        is_behind: Whether the user has been told that it is not saved.
        last_note: What stderr has last been told about this file.
    """

    def __init__(self, beside: str, maze: Maze,
                 others: Collection["WorkFile"]) -> None:
        """Plan a file for a maze, beside another file. Nothing is written.

        It never takes the name of one of the ``others``, even if the user has
        moved that file away, since that file may be written again.
        """
        self.name = ""
        self.draft: Draft | None = None
        self.is_behind = False
        self.last_note = ""
        # The maze may come from a file of hand work itself.
        self._beside = re.sub(r"-edited(-\d+)?(?=\.(txt|json)$)", "", beside)
        self._as_json = not _fits_hex_digits(maze)
        self._others = others
        self._lock = threading.Lock()
        self._is_closed = False

    def save(self, draft: Draft, progress: Progress) -> None:
        """Try to write a draft, and note in the draft how that went."""
        try:
            contents = draft.contents(self._as_json, progress)
            with self._lock:
                if not self._is_closed:
                    self._write(contents)
                    draft.is_saved = True
        except Exception as error:
            draft.failure = explain(error)

    def close(self) -> None:
        """Write the latest draft, or raise the error that prevents it.

        A job that is still running cannot write an older draft afterwards.
        """
        with self._lock:
            self._is_closed = True
            if self.draft and not self.draft.is_saved:
                self._write(self.draft.contents_in_a_hurry(self._as_json))
            self.draft = None

    def _write(self, contents: bytes) -> None:
        """Replace the file, or create it under a name that is free."""
        if self.name:
            write_file(self.name, contents)
        else:
            ending = "-edited.json" if self._as_json else "-edited.txt"
            taken = [other.name for other in list(self._others)]
            self.name = write_new_file(self._beside, ending, contents, taken)


def _fits_hex_digits(maze: Maze) -> bool:
    """Tell whether a file of hex digits can hold all of a maze."""
    return maze.tiling == SQUARE and not (
        maze.mud_plane or maze.rooms or maze.house or maze.tunnels)


def _contents(maze: Maze, as_json: bool) -> bytes:
    """Return a maze's file.

    The methods of ``Maze`` import their code when they are first called. That
    fails if the program's folder has been renamed, so they are not used here.
    """
    if maze.tiling != SQUARE:
        text = to_json(maze)
    elif as_json:
        text = json.dumps(to_dict(maze), separators=(",", ":")) + "\n"
    else:
        text = maze.to_text()
    return text.encode()
