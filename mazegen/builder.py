"""From a spec to its maze: lay out, carve, solve."""

from mazegen.algorithms import TABLE
from mazegen.bfs import shortest_path
from mazegen.carving.carver import Recorder, carve
from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid
from mazegen.carving.timeline import Timeline, TimelineRecorder
from mazegen.errors import MazeError
from mazegen.layout.pattern import left_out_note, place
from mazegen.maze import SeededMaze
from mazegen.progress import Progress, ignore, portion
from mazegen.spec import MazeSpec
from mazegen.walls import FEWEST_LOOPS, SoundWalls

_CARVING_SHARE = 0.7


class Builder:
    """The cells that a spec allows, ready to be carved with any seed.

    Attributes:
        notes: Sentences for the user, on what could not be as asked.
    """

    def __init__(self, spec: MazeSpec) -> None:
        """Lay the cells out.

        Args:
            spec: What to build; its seed plays no part.

        Raises:
            MazeError: No maze fits the spec.
        """
        self._spec = spec
        self.notes: list[str] = []
        width, height = spec.width, spec.height
        keep_open = [spec.entry, spec.exit]
        if not spec.perfect:
            keep_open.append((width // 2, height // 2))
        placement = None
        if spec.pattern:
            placement = place(spec.pattern, width, height, keep_open)
            if not placement:
                self.notes.append(left_out_note(spec.pattern))
        self._grid = Grid(width, height, placement)
        if not spec.perfect and self._grid.most_loops() < FEWEST_LOOPS:
            beside = " beside its pattern" if placement else ""
            raise MazeError(
                f"a {width}x{height} maze is too small for a board's two "
                f"loops{beside}: it can only be perfect", "perfect")

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return a seed's maze.

        Args:
            seed: Any integer.
            progress: Is told the share done.
        """
        spec = self._spec
        walls = self.carve(seed, portion(progress, 0, _CARVING_SHARE))
        start, goal = (y * spec.width + x for x, y in (spec.entry, spec.exit))
        solution = shortest_path(walls, spec.width, start, goal,
                                 portion(progress, _CARVING_SHARE, 1))
        assert solution, "every free cell is joined to every other"
        return SeededMaze(
            spec.width, spec.height, walls, spec.entry, spec.exit, solution,
            seed=seed, algorithm=spec.algorithm, perfect=spec.perfect)

    def carve(self, seed: int, progress: Progress,
              recorder: Recorder | None = None) -> SoundWalls:
        """Return the walls of a seed's maze.

        Args:
            seed: Any integer.
            progress: Is told the share done.
            recorder: Sees the passages as they open.
        """
        return SoundWalls(carve(
            self._grid, TABLE[self._spec.algorithm], self._spec.perfect,
            Dice(seed), progress, recorder))

    def timeline(self, seed: int, moments: int,
                 progress: Progress = ignore) -> Timeline:
        """Return the order in which a seed's maze is carved.

        Args:
            seed: Any integer.
            moments: About how many moments to tell apart, up to 30,000.
            progress: Is told the share done.
        """
        recorder = TimelineRecorder(self._grid, moments)
        self.carve(seed, progress, recorder.record)
        return recorder.timeline()
