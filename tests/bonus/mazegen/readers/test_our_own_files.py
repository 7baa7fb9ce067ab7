"""Whatever this program writes, it reads back whole."""

import json
import os
import random

import pytest

from gfx.bonus.export.formats import format_for
from gfx.bonus.export.page import ExportOptions, Page
from mazegen import TILINGS, Maze, MazeError, MazeGenerator, analyse, read
from mazegen.bonus.readers import reading
from mazegen.progress import ignore
from tests.support.checker import EXAMPLE

CASES = int(os.environ.get("CASES", 200))
RING = ["#####", "#####", "##.##", "#####", "#####"]
PARTS = ("tiling", "width", "height", "walls", "entry", "exit", "letters",
         "outside", "house", "spawn", "tunnels", "rooms", "mud",
         "letter_gaps")


def random_options(dice):
    """Some arguments of the generator, which may not go together."""
    longest = dice.choice([2, 4, 9, 18])
    options = {"width": dice.randint(1, longest + 1),
               "height": dice.randint(1, longest), "seed": dice.randrange(999)}
    if dice.random() < 0.2:
        return {**options, "width": dice.randint(9, 15), "arcade": True,
                "height": dice.randint(7, 12), "tunnels": dice.randint(0, 3)}
    tiling = dice.choice(["square", "square", *TILINGS])
    choices = {"entry": ["random", "auto"], "exit": ["random", "centre"],
               "mask": ["heart", "star", "diamond", RING], "mud": [10, 60],
               "pattern": [None, "text:A", ["#"]], "loops": [2, 5],
               "rooms": [1, 2] if tiling == "square" else [0]}
    for name, values in choices.items():
        if dice.random() < 0.3:
            options[name] = dice.choice(values)
    return {**options, "tiling": tiling, "perfect": dice.random() < 0.5}


def edited(maze, dice):
    """The maze with all the walls of some cells opened, or closed."""
    cells = list(maze.geometry.cells)
    special = [maze.entry, maze.exit, *sorted(maze.house),
               *((0, y) for y in maze.tunnels), maze.spawn or cells[-1]]
    chosen = dice.choice([[], dice.choices(cells, k=3), cells[:40],
                          dice.choices(special, k=3)])
    share_closed = dice.choice([0, 0.5, 1, 1])
    for cell in chosen:
        for other in maze.geometry.neighbours(cell):
            try:
                maze = maze.with_wall(cell, other,
                                      dice.random() < share_closed)
            except MazeError:  # The border and the bridges stay as they are.
                continue
    return maze


def random_maze(seed):
    dice = random.Random(seed)
    while True:
        try:
            maze = MazeGenerator(**random_options(dice)).generate()
        except MazeError:
            continue
        return edited(maze, dice)


def png(maze, for_print):
    options = ExportOptions(for_print=for_print)
    render = format_for("m.png", maze.geometry, options).render
    return render(Page(maze, None), options, ignore)


def assert_whole(again, maze):
    for part in PARTS:
        assert getattr(again, part) == getattr(maze, part), part
    assert not again.notes
    codes = [problem.code for problem in analyse(again).problems]
    assert "incoherent-fields" not in codes


@pytest.mark.parametrize("seed", range(CASES))
def test_any_maze_comes_back_whole_from_any_form(tmp_path, seed):
    maze = random_maze(seed)
    again = Maze.from_text(maze.to_text())
    assert (again, again.notes) == (maze, ())
    if maze.tiling != "square":  # Its text is JSON, which holds everything.
        assert_whole(again, maze)
    maze.save(tmp_path / "m.json")
    assert_whole(read(tmp_path / "m.json"), maze)
    if seed % 4 < 2:  # Pictures are slow, so only half of the mazes get one.
        assert_whole(Maze.from_text(png(maze, seed % 4 == 1)), maze)


def test_a_tunnel_may_lead_into_a_closed_cell():
    maze = MazeGenerator(9, 7, seed=1, arcade=True, tunnels=1).generate()
    for side in "NES":
        maze = maze.with_wall((0, maze.tunnels[0]), side)
    assert_whole(Maze.from_text(json.dumps(maze.to_dict())), maze)


def test_an_edit_may_close_the_last_column():
    maze = MazeGenerator(3, 1, seed=1, perfect=True, tiling="hex").generate()
    maze = maze.with_wall((1, 0), (2, 0))
    assert_whole(Maze.from_text(maze.to_text()), maze)


def test_a_muddy_cell_is_not_counted_as_a_row():
    maze = MazeGenerator(300, 300, seed=1, mud=30).generate()
    assert Maze.from_text(json.dumps(maze.to_dict())).mud == maze.mud


def test_only_our_own_files_may_pass_the_usual_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "_MOST_BYTES", 100)
    maze = MazeGenerator(9, 7, seed=1).generate()
    maze.save(path := tmp_path / "m.json")
    assert read(path) == maze
    path.write_bytes(png(maze, for_print=False))
    assert read(path) == maze
    path.write_text(json.dumps(maze.tiles()))
    with pytest.raises(MazeError, match="too large"):
        read(path)


@pytest.mark.parametrize("tiling", ["square", "hex"])
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("frame", [
    "```json\n%s\n```\n", "```\n%s\n```", "// level 1\n%s", "# level 1\n%s\n",
    "/*\n * Level 1\n */\n%s", "#########\n# Level\n#########\n%s",
    "Here it is:\n\n~~~\n%s\n~~~\n\nHave fun!", "%s\n// the end",
    "const level = %s;", "[level 1]\n%s"])
def test_notes_may_stand_round_our_json(tiling, indent, frame):
    maze = MazeGenerator(6, 5, seed=1, tiling=tiling, mud=20).generate()
    text = frame % json.dumps(maze.to_dict(), indent=indent)
    assert_whole(Maze.from_text(text), maze)


def test_json_among_notes_is_refused_for_its_true_cause():
    maze = Maze.from_text(EXAMPLE)
    text = json.dumps(maze.to_dict())
    with pytest.raises(MazeError, match="JSON is damaged.*line 3"):
        Maze.from_text(f"```json\n{text[:-1]}\n```")
    for second in text, str(maze), EXAMPLE:
        with pytest.raises(MazeError, match="a second maze follows"):
            Maze.from_text(f"# two levels\n{text}\n{second}")


def test_json_under_a_hex_file_is_only_a_note():
    other = MazeGenerator(6, 5, seed=1).generate()
    maze = Maze.from_text(EXAMPLE + json.dumps(other.to_dict()))
    assert (maze.format, maze.to_text()) == ("hex", EXAMPLE)
