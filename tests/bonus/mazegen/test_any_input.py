"""Whatever the bytes, a parser gives a value or a MazeError of one line."""

from hypothesis import example, given, strategies as st

from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.scene import Scene
from mazegen import Maze, analyse
from mazegen.bonus.analysis.repair import drawable
from mazegen.bonus.masks.bitmap import parse_bitmap
from mazegen.config.decoding import decode
from tests.bonus.mazegen.config.test_config import CLEAN
from tests.bonus.mazegen.readers.test_text_forms import GAPS, POSTS
from tests.bonus.support.user import marks, parse_config
from tests.mazegen.test_any_input import damaged, parsed
from tests.support.checker import EXAMPLE


@given(damaged(CLEAN))
def test_config(data):
    if config := parsed(parse_config, data, "file", lambda warning: None):
        assert config.values["OUTPUT_FILE"] and config.generator.width >= 1


@given(damaged("#..#\n.##.\n#..#\n"))
def test_pattern(data):
    if rows := parsed(lambda: parse_bitmap(
            decode(data, "file").split("\n"), "file", "pattern")):
        assert len(set(map(len, rows))) == 1
        assert "".join(rows).count("#") == decode(data, "file").count("#")


@given(st.one_of(*map(damaged, [EXAMPLE, GAPS, POSTS, "[[0,0],[0,1]]"])))
@example(b"5FF\n\n\xff\n0FF\n\n,\x1c5")
@example(b"d\n\n0,0\nx\n/,/")
def test_maze_file(data):
    if maze := parsed(Maze.from_text, data, "file"):
        assert analyse(maze).loops >= 0
        board = chart_of(drawable(maze))
        assert len(marks(Scene.of(board, board.stored_path()))) == (
            2 * maze.height + 1)
        assert Maze.from_text(maze.to_text()) == maze
