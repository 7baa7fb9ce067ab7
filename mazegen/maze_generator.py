"""The steps from a seed to a maze: lay it out, carve, braid and solve it."""

from itertools import islice

from mazegen import arguments, backtracker
from mazegen.braid import FEWEST_LOOPS, braid
from mazegen.dice import Dice, next_seed, random_seed
from mazegen.errors import MazeError
from mazegen.generated_maze import GeneratedMaze
from mazegen.grid import Grid, Passages
from mazegen.pattern import FORTY_TWO, Bitmap, Placement, no_room_note, place
from mazegen.progress import Progress, ignore, portion
from mazegen.search import shortest_path
from mazegen.walls import Cell

_PASSAGES_A_REPORT = 5000


class MazeGenerator:
    """A source of mazes that differ only in their seeds.

    Attributes:
        seed: The seed of the next maze.
        notes: Messages for the user, such as that the 42 does not fit.
    """

    algorithm = "backtracker"

    def __init__(self, width: int, height: int,
                 entry: Cell | None = None,
                 exit: Cell | None = None,
                 perfect: bool = False,
                 seed: int | None = None,
                 ) -> None:
        """Check the parameters, and lay the cells out.

        Args:
            width: The number of cells in a row, from 1 to 4096.
            height: The number of rows, from 1 to 4096.
            entry: A cell ``(x, y)``. The default is the top left one.
            exit: Another cell. The default is the bottom right one.
            perfect: True for no loops; False for loops and no dead ends.
            seed: Any integer; None for a random one.

        Raises:
            MazeError: An argument is wrong, or no maze fits the arguments.
        """
        self.width = arguments.length("width", width)
        self.height = arguments.length("height", height)
        self.entry, self.exit = self._checked_ends(entry, exit)
        self.perfect = arguments.flag("perfect", perfect)
        self.seed = random_seed() if seed is None else arguments.seed(seed)
        self.notes: list[str] = []
        self._lay_out(self._place_pattern(FORTY_TWO))
        self._check_room_for_loops()

    def generate(self, progress: Progress = ignore) -> GeneratedMaze:
        """Return the maze of the seed, and go on to the next seed.

        Args:
            progress: A callback that receives the fraction done, from 0 to 1.
        """
        walls = self._make_walls(portion(progress, 0, 0.7))
        solution = self._solve(walls, portion(progress, 0.7, 1))
        maze = GeneratedMaze(self.width, self.height, walls, self.entry,
                             self.exit, solution, seed=self.seed,
                             algorithm=self.algorithm, perfect=self.perfect)
        self.seed = next_seed(self.seed)
        return maze

    def _checked_ends(self, entry: Cell | None,
                      exit: Cell | None) -> tuple[Cell, Cell]:
        """Return the entry and the exit as two different cells of the maze."""
        if entry is None:
            entry = 0, 0
        if exit is None:
            exit = self.width - 1, self.height - 1
        entry = arguments.cell("entry", entry, self.width, self.height)
        exit = arguments.cell("exit", exit, self.width, self.height)
        arguments.check_different(entry, exit)
        return entry, exit

    def _place_pattern(self, rows: Bitmap) -> Placement | None:
        """Return where the 42 goes, or None if the maze is too small."""
        placement = place(rows, self.width, self.height, self._open_cells())
        if placement is None:
            self.notes.append(no_room_note("42 pattern", rows))
        return placement

    def _open_cells(self) -> list[Cell]:
        """Return the cells that the 42 must not cover."""
        cells = [self.entry, self.exit]
        if not self.perfect:  # A game's player starts in the centre.
            cells.append((self.width // 2, self.height // 2))
        return cells

    def _lay_out(self, placement: Placement | None) -> None:
        """Make the grid, in which all cells are free but those of the 42."""
        free = bytearray([1]) * (self.width * self.height)
        if placement:
            placement.close_in(free, self.width)
        self._grid = Grid(self.width, self.height, bytes(free))

    def _check_room_for_loops(self) -> None:
        """Refuse a board that is too small for the loops that it needs."""
        most_loops = (self.width - 1) * (self.height - 1)
        if not self.perfect and most_loops < FEWEST_LOOPS:
            raise MazeError(
                f"a {self.width}x{self.height} maze is too small for a "
                "board's two loops: it can only be perfect", "perfect")

    def _make_walls(self, progress: Progress) -> bytes:
        """Return the wall bits of the seed's maze, row after row."""
        dice = Dice(self.seed)
        share = 1 if self.perfect else 0.7
        walls = self._carve(dice, portion(progress, 0, share))
        if not self.perfect:
            self._braid(walls, dice, portion(progress, share, 1))
        return self._grid.without_border(walls)

    def _carve(self, dice: Dice, progress: Progress) -> bytearray:
        """Return the walls of a perfect maze. All are closed at first."""
        walls = self._grid.closed_walls()
        self._open_all(walls, backtracker.carve(self._grid, dice), progress)
        return walls

    def _open_all(self, walls: bytearray, passages: Passages,
                  progress: Progress) -> None:
        """Open some passages, and report the progress now and then."""
        cells, done = self._grid.free.count(1), 0
        # The algorithm really runs here, as its passages are asked for.
        while batch := list(islice(passages, _PASSAGES_A_REPORT)):
            self._grid.open(walls, batch)
            done += len(batch)
            progress(done / cells)

    def _braid(self, walls: bytearray, dice: Dice, progress: Progress) -> None:
        """Open more walls, so that there are loops and no dead ends."""
        braid(self._grid, walls, dice, progress)

    def _solve(self, walls: bytes, progress: Progress) -> str:
        """Return a shortest path from the entry to the exit."""
        start = self.entry[1] * self.width + self.entry[0]
        goal = self.exit[1] * self.width + self.exit[0]
        solution = shortest_path(walls, self.width, start, goal, progress)
        assert solution, "no way was carved from the entry to the exit"
        return solution
