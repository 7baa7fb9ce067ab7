"""Building the maze of a spec: lay out the cells, carve, then solve."""

from dataclasses import replace

from mazegen import rules
from mazegen.bonus.algorithms.algorithm_table import TABLE
from mazegen.bonus.arcade import house, islands
from mazegen.bonus.classroom.plugins import Plugin
from mazegen.bonus.difficulty.seed_search import first_of_level
from mazegen.bonus.ends import end_words
from mazegen.bonus.levels.level import Level
from mazegen.bonus.levels.rooms import RoomPlanner
from mazegen.bonus.replay.timeline import Recorder, Timeline, TimelineRecorder
from mazegen.carver import Algorithm, carve
from mazegen.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.maze import SeededMaze
from mazegen.plan import lay_out
from mazegen.progress import Progress, ignore, portion
from mazegen.search import shortest_path
from mazegen.spec import MazeSpec
from mazegen.walls import Room, SoundWalls

_CARVING_SHARE = 0.7
_Carved = tuple[SoundWalls, tuple[Room, ...]]


class Builder:
    """The cell layout of a spec, ready to be carved with any seed.

    Attributes:
        plan: The layout: the free cells, the pattern, the mask and the ends.
    """

    def __init__(self, spec: MazeSpec) -> None:
        """Lay the cells out.

        Raises:
            MazeError: No maze fits the spec.
        """
        self._spec = spec
        self.plan = plan = lay_out(
            spec.width, spec.height, (spec.entry, spec.exit), spec.mask,
            None if spec.arcade else spec.pattern, spec.perfect)
        self._grid = Grid(spec.width, spec.height, plan.free)
        self._rooms = RoomPlanner(spec.rooms, spec.width, plan.free,
                                  plan.outside) if spec.rooms else None
        if spec.loops is not None:
            Level(self._grid, ()).check(spec.loops)
        elif not spec.perfect and rules.loops_lacking(self._grid.most_loops()):
            raise rules.too_small_for_a_board(spec.width, spec.height,
                                              plan.confinement)

    def __setstate__(self, state: dict[str, MazeSpec]) -> None:
        """Lay the cells out again, for a pickle from release 1.1."""
        Builder.__init__(self, state["_spec"])

    def __reduce__(self) -> tuple[type["Builder"], tuple[MazeSpec]]:
        """Pickle only the spec, because the rest can be rebuilt from it."""
        return type(self), (self._spec,)

    def first_fit(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the first maze that has the spec's difficulty.

        If the spec has no difficulty, this is the maze of ``seed`` itself.
        """
        if not (level := self._spec.difficulty):
            return self.build(seed, progress)
        # Two plug-ins may have the same name, so their functions count too.
        kind = (replace(self._spec, seed=0, difficulty=None),
                getattr(self._spec.algorithm, "function", None))
        return first_of_level(level, self.build, kind, seed, progress)

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, carved and solved."""
        spec = self._spec
        walls, rooms = self.carve(seed, portion(progress, 0, _CARVING_SHARE))
        # The entry and the exit use separate random numbers, so that the
        # walls do not depend on how the ends are chosen.
        numbers = Dice(seed, b"ends").numbers()
        start, goal = end_words.choose(self.plan.ends, walls, spec.width,
                                  self.plan.outside,
                                  (next(numbers), next(numbers)))
        solution = shortest_path(walls, spec.width, start, goal,
                                 portion(progress, _CARVING_SHARE, 1))
        assert solution, "every free cell is joined to every other"
        entry, exit = ((index % spec.width, index // spec.width)
                       for index in (start, goal))
        maze = SeededMaze(
            spec.width, spec.height, walls, entry, exit, solution, seed=seed,
            algorithm=str(spec.algorithm), perfect=spec.perfect,
            outside=self.plan.outside, rooms=rooms)
        if not spec.arcade:
            return maze
        size = spec.width, spec.height
        return replace(maze, house=frozenset(house.house_of(*size)),
                       spawn=house.spawn_of(*size),
                       tunnels=house.tunnel_rows(spec.tunnels, spec.height))

    def carve(self, seed: int, progress: Progress,
              recorder: Recorder | None = None) -> _Carved:
        """Return a seed's walls and rooms. ``recorder`` sees each passage."""
        spec = self._spec
        if spec.arcade:
            algorithm = Algorithm(islands.carve)
        elif isinstance(spec.algorithm, Plugin):
            algorithm = Algorithm(spec.algorithm.carve)
        else:
            algorithm = TABLE[spec.algorithm]
        if self._rooms or spec.loops is not None:
            return self._carve_level(algorithm, seed, progress,
                                     recorder or iter)
        # An arcade board has its loops already, so it is not braided.
        return SoundWalls(carve(
            self._grid, self.plan.pattern, algorithm,
            spec.perfect or spec.arcade, Dice(seed), progress, recorder)), ()

    def _carve_level(self, algorithm: Algorithm, seed: int, progress: Progress,
                     recorder: Recorder) -> _Carved:
        """Carve a perfect maze, and then give it its rooms and loops."""
        spec, grid, dice = self._spec, self._grid, Dice(seed)
        tree: list[int] = []

        def collect(passages: Passages) -> Passages:
            for passage in passages:
                tree.append(passage)
                yield passage

        carve(grid, self.plan.pattern, algorithm, True, dice,
              portion(progress, 0, 0.4), collect)
        # In a tiny maze, large rooms may leave no space for a board's loops.
        choices = [self._rooms.place(seed),
                   self._rooms.smallest] if self._rooms else [()]
        for rooms in choices:
            level = Level(grid, rooms)
            if spec.loops:
                level.check(spec.loops)
            passages = level.passages(
                list(map(grid.ends, tree)), spec.perfect, spec.loops, dice,
                portion(progress, 0.4, 1))
            if not (spec.is_board and level.loops_lacking(passages)):
                break
        else:
            raise rules.too_small_for_a_board(spec.width, spec.height,
                                              " beside its rooms")
        opened = bytearray(2 * grid.size)
        for passage in recorder(map(sum, passages)):
            opened[passage] = True
        return SoundWalls(grid.without_border(grid.walls(opened))), rooms

    def timeline(self, seed: int, moments: int,
                 progress: Progress = ignore) -> Timeline:
        """Return the order of a seed's carving, in about ``moments`` steps."""
        recorder = TimelineRecorder(self._grid, moments)
        self.carve(seed, progress, recorder.record)
        return recorder.timeline()
