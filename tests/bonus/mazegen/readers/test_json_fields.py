"""A field of our JSON that disagrees with the rest is a problem."""

import json

import pytest

from mazegen import Maze, MazeGenerator, analyse, read
from tests.support.checker import EXAMPLE

SMALL = Maze.from_text(EXAMPLE).to_dict()
ARCADE = MazeGenerator(21, 17, seed=1, arcade=True, tunnels=1).generate()
TILINGS = ["hex", "triangle", "round", "weave"]


def blamed(value):
    problems = analyse(Maze.from_text(json.dumps(value))).problems
    return [each.message.split('"')[1] for each in problems
            if each.code == "incoherent-fields"]


@pytest.mark.parametrize("field, wrong", [
    ("width", 99), ("width", 9), ("height", "3"), ("grid", [[15] * 4] * 3),
    ("grid", SMALL["grid"][:2]), ("grid", SMALL["grid"] * 2), ("grid", None),
    ("grid", [[*row, 15] for row in SMALL["grid"]]), ("grid", [1, 2, 3]),
    ("solution", "NNNN"), ("solution", "EE"), ("solution", "EWEESES"),
    ("solution", 7), ("outside", [[2, 0, 0, 0]] * 3)])
def test_the_field_that_disagrees_is_named(field, wrong):
    assert blamed(SMALL) == []
    assert blamed({**SMALL, field: wrong}) == [field]


def test_a_room_may_have_a_wall_inside():
    assert blamed({**SMALL, "rooms": [[0, 0, 2, 2]]}) == []


def test_the_parts_of_an_arcade_board_must_agree():
    value = ARCADE.to_dict()
    assert blamed(value) == []
    for tunnels in [], [0]:
        assert blamed({**value, "tunnels": tunnels}) == ["tunnels"]


def test_a_house_and_a_spawn_cannot_be_solid():
    maze = MazeGenerator(11, 9, seed=1).generate()
    solid = min(maze.pattern)
    assert blamed({**maze.to_dict(), "house": [solid], "spawn": solid}) == [
        "house", "spawn"]


def test_another_shortest_path_and_a_size_in_tiles_agree():
    square = Maze.from_text("93\nc6\n\n0,0\n1,1\nES\n").to_dict()
    for solution in "ES", "SE", "":
        assert blamed({**square, "solution": solution}) == []
    assert blamed({"tiles": SMALL["tiles"], "width": 9, "height": 7}) == []


def test_other_ends_are_not_held_against_the_solution(tmp_path):
    (path := tmp_path / "m.json").write_text(json.dumps(SMALL))
    assert analyse(read(path, exit=(1, 1))).problems == ()


def test_the_command_names_each_field(project):
    project.output.write_text(json.dumps({
        **SMALL, "width": 99, "grid": [[15] * 4] * 3, "solution": "NNNN"}))
    checked = project.run("--check", "maze.txt")
    loaded = project.run("--load", "maze.txt", "--no-display")
    assert (checked.returncode, loaded.returncode) == (1, 0)
    for field in "width", "grid", "solution":
        assert f'"{field}" disagrees with "tiles"' in checked.stdout
        assert f'"{field}" disagrees with "tiles"' in loaded.stderr


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_fields_of_another_tiling_must_agree(tiling):
    maze = MazeGenerator(12, 10, seed=1, tiling=tiling).generate()
    value = maze.to_dict()
    assert blamed(value) == []
    assert "width" in blamed({**value, "width": 30, "height": 30})
    assert "height" in blamed({**value, "width": 30, "height": 30})
    assert blamed({**value, "outside": [[2] * len(maze.walls)]}) == ["outside"]


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_format_of_another_tiling_is_json(tiling):
    maze = MazeGenerator(12, 10, seed=1, tiling=tiling).generate()
    assert analyse(maze).format == "json"
