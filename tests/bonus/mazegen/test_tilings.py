"""Hexagonal, triangular, round and woven mazes, judged by their own rules."""

import hashlib
import json
import pickle
import re
from itertools import product
from math import dist

import networkx
import pytest

from mazegen import (
    SOLVERS, TILINGS, Maze, MazeError, MazeGenerator, analyse, solve,
)
from tests.conftest import ROOT
from tests.bonus.support.tilings import TiledFile, centres

OTHERS = TILINGS[1:]
SEVEN = ("backtracker", "hunt-and-kill", "growing-tree", "prim", "kruskal",
         "wilson", "aldous-broder")
each_tiling = pytest.mark.parametrize("tiling", OTHERS)


def made(tiling, width=12, height=10, seed=1, **more):
    return MazeGenerator(width, height, seed=seed, tiling=tiling,
                         **more).generate()


def checked(maze):
    return TiledFile(maze.to_text()).check(maze.perfect)


@each_tiling
@pytest.mark.parametrize("algorithm", SEVEN)
def test_the_rules(tiling, algorithm):
    cases = [(size, None) for size in (
        (2, 2), (2, 3), (3, 2), (3, 3), (4, 5), (7, 6), (12, 9), (13, 12))]
    if tiling != "round":
        cases += [((2, 1), None), ((1, 2), None), ((5, 1), None), *product(
            [(9, 8), (16, 13)], ["heart", "star", "hexagon", "triangle",
                                 ("#####", "#####", "##.##", "#####")])]
    for seed, ((size, mask), perfect) in enumerate(product(cases,
                                                           (True, False))):
        maze = made(tiling, *size, seed, algorithm=algorithm, mask=mask,
                    perfect=True)
        if not perfect:
            room = TiledFile(maze.to_text()).lattice.subgraph(maze.cells())
            if len(room.edges) <= len(room):
                continue  # A board does not fit, which test_boards.py tests.
            maze = made(tiling, *size, seed, algorithm=algorithm, mask=mask)
        file, report = checked(maze), analyse(maze)
        assert (report.problems, report.loops, report.dead_ends) == (
            (), file.loops(), len(file.dead_ends()))
        assert report.kind == ("board" if file.loops() else "perfect")
        assert mask or len(file.graph) + len(maze.pattern) == len(file.lattice)
        again = Maze.from_text(maze.to_text())
        assert (again.to_dict(), again.outside) == (maze.to_dict(),
                                                    maze.outside)


@each_tiling
def test_every_word_for_the_ends(tiling):
    words = "auto random top bottom left right centre".split()
    for seed, (entry, exit) in enumerate(product(words, words)):
        if entry == exit == "centre":
            continue
        maze = made(tiling, 13, 12, seed, entry=entry, exit=exit)
        file = checked(maze)
        places = centres(*file.shape)
        for word, cell in (entry, maze.entry), (exit, maze.exit):
            axis = word in ("top", "bottom")
            low, *_, high = sorted(at[axis] for at in places.values())
            share = (places[cell][axis] - low) / (high - low)
            assert {"top": share <= 0.25, "left": share <= 0.25,
                    "bottom": share >= 0.75, "right": share >= 0.75,
                    "centre": 0.4 < share < 0.6}.get(word, True)


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_centre(tiling):
    assert made(tiling, 21, 15, entry="top", exit="Center").exit == (
        (0, 0) if tiling == "round" else (10, 7))


def test_an_end_that_is_no_cell_moves_with_a_note():
    generator = MazeGenerator(20, 15, exit=(19, 14), tiling="polar")
    assert generator.exit == (19, 7) and "19,14" in generator.notes[0]
    assert (made("round", 20, 15).entry, made("round", 20, 15).exit) == (
        (0, 0), (47, 7))


@pytest.mark.parametrize("tiling, shape, count", [
    ("hex", "hexagon", 3 * 5 * 6 + 1), ("hex", "triangle", 12 * 13 // 2),
    ("triangle", "hexagon", 6 * 3 * 3), ("triangle", "triangle", 7 * 7)])
def test_outlines_are_regular(tiling, shape, count):
    maze = made(tiling, 14, 12, mask=shape, pattern=None)
    points = [complex(*maze.centre(cell)) for cell in maze.cells()]
    middle, turn = sum(points) / len(points), (-1) ** (
        1 / 3 if shape == "hexagon" else 2 / 3)
    assert len(points) == count
    assert all(min(abs(middle + (point - middle) * turn - other)
                   for other in points) < 1e-6 for point in points)


def test_the_42_stands_where_it_does_on_squares():
    square = made("square", 20, 15).pattern
    assert [made(tiling, 20, 15).pattern for tiling in OTHERS] == [
        square, set(), set(), square]
    assert not MazeGenerator(5, 5, tiling="triangle").notes


def test_bridges_are_common_and_never_ends():
    files = [checked(made("weave", 20, 15, seed, entry=(3, 3), exit=(16, 10),
                          perfect=True)) for seed in range(30)]
    assert sum(len(file.bridges) for file in files) >= 30 * 300 / 20


@each_tiling
@pytest.mark.parametrize("perfect", [True, False])
def test_all_solvers(tiling, perfect):
    for seed, name in product(range(6), SOLVERS):
        maze = made(tiling, seed=seed, perfect=perfect, entry="random",
                    exit="random")
        file, path = checked(maze), solve(maze, name).path
        if path or perfect or name != "wall-follower":
            assert (path[0], path[-1]) == (maze.entry, maze.exit)
            assert networkx.is_simple_path(file.graph, path)
        if name in ("bfs", "astar", "bidirectional"):
            assert len(path) == len(file.path)


@each_tiling
def test_the_plug_in_of_the_manual_runs_unchanged(tiling):
    code = re.search(r"(?s)def carve.*?(?=```)",
                     (ROOT / "docs/bonus/teach.md").read_text("utf-8"))[0]
    exec(code, plugin := {})
    maze = made(tiling, algorithm=plugin["carve"], perfect=True)
    assert solve(maze, plugin["solve"]).path == checked(maze).path
    with pytest.raises(MazeError, match="returned a path that jumps"):
        solve(maze, lambda maze, start, goal: [start, (0, 3), goal])


@each_tiling
def test_what_a_game_needs(tiling):
    maze = made(tiling)
    file = checked(maze)
    assert (maze.tiling, maze.path()) == (tiling, file.path)
    assert maze.cells() == list(file.graph)
    assert networkx.utils.edges_equal(maze.edges(), file.graph.edges)
    for cell in maze.cells():
        assert set(maze.neighbours(cell)) == set(file.graph[cell])
        assert dist(maze.centre(cell), centres(*file.shape)[cell]) < 1e-6
        for other in file.lattice[cell]:
            assert len({*maze.corners(cell)} & {*maze.corners(other)}) == 2
    assert len(maze.route(maze.exit, maze.entry)) == len(file.path)
    assert maze.effort == len(file.path) - 1 + sum(
        file.graph.degree[cell] > 2 for cell in file.path[1:-1])
    assert pickle.loads(pickle.dumps(maze)) == maze
    for use in (lambda: maze.grid, lambda: maze.solution, maze.tiles,
                lambda: maze.step((0, 0), "E"),
                lambda: maze.with_wall((0, 0), "E")):
        with pytest.raises(MazeError, match="needs square cells"):
            use()


@each_tiling
def test_difficulty(tiling):
    easy, hard, tricky = (made(tiling, difficulty=level, perfect=True)
                          for level in ("easy", "hard", "tricky"))
    assert easy.effort < hard.effort and tricky.decoys > 0
    assert made(tiling, seed=hard.seed, perfect=True) == hard


@pytest.mark.parametrize("tiling, more, words", [
    ("hex", dict(algorithm="eller"), "rows.*backtracker.*aldous-broder"),
    ("weave", dict(arcade=True), "arcade.*rows.*kruskal"),
    ("round", dict(mask="heart"), "no mask"),
    ("triangle", dict(pattern="text:HI"), "words"),
    ("round", dict(width=1), "2 to 250,000"),
    ("hex", dict(width=501, height=500), "250,500"),
    ("triangle", dict(width=1), "do not all touch"),
    ("round", dict(exit="centre"), "both are 0,0"),
    ("round", dict(exit=(99, 3)), "outside"),
    ("octagon", {}, "one of square, hex")])
def test_refused(tiling, more, words):
    with pytest.raises(MazeError, match=words):
        made(tiling, **more)


EXAMPLE = {"tiling": "hex", "width": 2, "height": 2, "entry": [0, 0],
           "exit": [1, 1], "seed": 7,
           "cells": [[0, 0], [1, 0], [0, 1], [1, 1]],
           "passages": [[[0, 0], [1, 0]], [[1, 0], [0, 1]], [[0, 1], [1, 1]]],
           "path": [[0, 0], [1, 0], [0, 1], [1, 1]]}


@pytest.mark.parametrize("change, codes", [
    ({}, ""), ({"path": []}, "missing-footer"),
    ({"path": [[0, 0], [1, 1]]}, "bad-path"),
    ({"path": [[0, 0], [1, 0]]}, "bad-path"),
    ({"path": [[1, 0], [0, 1], [1, 1]]}, "bad-path"),
    ({"exit": [0, 0]}, "bad-endpoints"),
    ({"passages": EXAMPLE["passages"] + [[[1, 0], [1, 1]]]},
     "path-not-shortest"),
    ({"passages": EXAMPLE["passages"][::2]}, "disconnected bad-path"),
    ({"passages": EXAMPLE["passages"][:2]}, "disconnected bad-endpoints")])
def test_a_file_is_judged(change, codes):
    report = analyse(Maze.from_text(json.dumps(EXAMPLE | change)))
    assert [each.code for each in report.problems] == codes.split()


@pytest.mark.parametrize("change, words", [
    ({"passages": [[[0, 0], [1, 1]]]}, "0,0 to 1,1 does not join"),
    ({"cells": [[0, 0]]}, "not among"), ({"tiling": "moon"}, "tiling must"),
    ({"width": 4000, "height": 4000}, "250,000"), ({"exit": [5, 5]}, "5,5"),
    ({"tiling": "weave", "width": 3, "cells": [[0, 0], [2, 0]],
      "passages": [[[0, 0], [2, 0]]]}, "runs under 1,0")])
def test_a_wrong_file_is_refused(change, words):
    with pytest.raises(MazeError, match=words):
        Maze.from_text(json.dumps(EXAMPLE | change))


def test_no_value_in_a_file_crashes_the_reader():
    for field, value in product([*EXAMPLE, "outside"], [
            ..., None, 3, -1, "a", 1.5, [], [[]], [0], [[0, 0]], [[[0, 0]]],
            {"a": 1}, [[[0, 0], [0, 0]]], [["a", None]]]):
        changed = {key: each for key, each
                   in (EXAMPLE | {field: value}).items() if each is not ...}
        try:
            assert analyse(Maze.from_text(json.dumps(changed), "m")).width
        except MazeError as error:
            assert str(error).startswith("m: ")


def fingerprint(tiling):
    cases = [dict(algorithm=name, perfect=perfect, seed=seed)
             for name, perfect, seed
             in product(SEVEN, (True, False), (0, -5))]
    cases += [dict(entry=entry, exit=exit) for entry, exit in (
        ("top", "bottom"), ("left", "right"), ("auto", "auto"),
        ("random", "centre"))] + [dict(difficulty="tricky")]
    cases += [dict(mask=mask) for mask in ("heart", "circle", "hexagon",
                                           "triangle") if tiling != "round"]
    return hashlib.sha256("".join(made(tiling, 17, 14, **case).to_text()
                                  for case in cases).encode()).hexdigest()[:16]


@each_tiling
def test_a_seed_keeps_its_maze(tiling):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    pinned = json.loads((ROOT / "tests" / "pinned.json").read_text())
    assert fingerprint(tiling) == pinned["tilings"][tiling]


@each_tiling
def test_the_command(project, tiling):
    result = project.run("config.txt", "--no-display", "--set",
                         f"TILING={tiling}", "--export", "m.json")
    assert f"TILING={tiling}" in result.stderr
    file = TiledFile(project.output.read_text()).check(perfect=False)
    assert json.loads((project.folder / "m.json").read_text()) == file.values
    assert project.run("--check", "maze.txt").returncode == 0
    report = project.run("--check", "maze.txt", "--json", "--set", "ENTRY=1,1",
                         "EXIT=2,2").stdout
    assert json.loads(report)["solution_length"] == (
        networkx.shortest_path_length(file.graph, (1, 1), (2, 2)))
    for name in ["m.lay"] if tiling == "hex" else ["m.tmx", "m.lay"]:
        assert "square cells" in project.error("--load", "maze.txt",
                                               "--export", name)


@pytest.mark.parametrize("more", [{"perfect": True}, {}, {"loops": 5}])
def test_an_end_on_a_bridge_changes_only_that_crossing(more):
    before = made("weave", 20, 15, **more)
    file = TiledFile(before.to_text())
    assert file.bridges
    for (x, y), under in file.bridges.items():
        maze = made("weave", 20, 15, exit=(int(x), int(y)), **more)
        after = TiledFile(maze.to_text()).check(
            None if "loops" in more else maze.perfect)
        assert set(before.edges()) - set(maze.edges()) == {
            tuple(sorted(under, key=lambda cell: cell[::-1]))}
        assert not more or after.loops() == file.loops()


def test_the_report_counts_the_rings_of_a_round_maze():
    report = analyse(MazeGenerator(20, 15, tiling="round").generate())
    assert report.to_text().startswith("Size:          7 rings\n")
    assert (report.width, report.height, report.format) == (20, 15, "json")
