"""A game that uses each part of the library. ``check-package`` freezes it."""

import pickle
import sys
from pathlib import Path

import mazegen
from mazegen import Maze, MazeGenerator

stored = Path(sys.argv[1])

for tiling in mazegen.TILINGS:
    maze = MazeGenerator(12, 10, seed=1, perfect=True, tiling=tiling,
                         mud=20).generate()
    assert maze.path()[1] in maze.neighbours(maze.entry)
    assert maze.route(maze.entry, maze.exit) == maze.path()
    assert maze.cost(maze.path()) >= len(maze.path()) - 1
    assert maze.chokepoints() and maze.locks(1) and maze.dead_ends()
    assert mazegen.analyse(maze).kind == "perfect"
    for solver in mazegen.SOLVERS:
        assert mazegen.solve(maze, solver).path == maze.path()
    maze.save("level.json")
    assert mazegen.read("level.json").mud == maze.mud
    assert pickle.loads(pickle.dumps(maze)) == maze

for algorithm in mazegen.ALGORITHMS:
    maze = MazeGenerator(30, 30, "auto", "auto", seed=1, algorithm=algorithm,
                         mask="heart", pattern="text:A").generate()
    assert Maze.from_text(maze.to_text()) == maze

maze = MazeGenerator(20, 15, seed=1, rooms=1, loops=3,
                     difficulty="hard").generate()
assert maze.doors(maze.rooms[0]) and maze.effort and str(maze)
assert Maze.from_tiles(maze.tiles()).path()
assert maze.with_wall((0, 0), "E", closed=False).step((0, 0), "E") == (1, 0)
MazeGenerator(19, 15, arcade=True).generate().save("board.lay")
assert MazeGenerator.from_config(stored / "files-1.3/heart.cfg").generate()
for file in stored.glob("*.pickle"):
    assert pickle.loads(file.read_bytes())
print("The frozen game runs.")
