"""LOOPS and ROOMS, counted with networkx."""

import hashlib
import json
import re
from itertools import product
from statistics import median

import networkx
import pytest
import pytmx

from mazegen import ALGORITHMS, TILINGS, Maze, MazeError, MazeGenerator, read
from mazegen.bonus.replay.timeline import NEVER, timeline_of
from tests.conftest import ROOT
from tests.support.checker import MazeFile
from tests.bonus.support.tilings import TiledFile


def made(width=20, height=15, seed=1, **more):
    return MazeGenerator(width, height, seed=seed, **more).generate()


def cells_of(x, y, width, height):
    return set(product(range(x, x + width), range(y, y + height)))


def places(maze):
    """The maze's graph with one node for each room, after checking it."""
    file, graph = MazeFile(maze.to_text()), networkx.Graph(maze.edges())
    assert file.distances()[file.exit] == len(file.path)
    assert networkx.is_connected(graph)
    assert len(graph) + len(file.closed) == maze.width * maze.height
    room_of = {cell: room for room in maze.rooms for cell in cells_of(*room)}
    for x, y in graph:
        block = cells_of(x, y, 3, 3)
        assert (len(graph.subgraph(block).edges) < 12
                or block <= room_of.keys())
    pattern = {cell for cell in maze.pattern if not (
        maze.outside and maze.outside[maze.index_of(cell)])}
    for x, y, width, height in maze.rooms:
        inside = cells_of(x, y, width, height)
        assert 3 <= min(width, height) and max(width, height) <= 6
        assert len(graph.subgraph(inside).edges) == (
            2 * width * height - width - height)
        ring = cells_of(x - 1, y - 1, width + 2, height + 2) - inside
        assert not ring & (pattern | room_of.keys())
    return networkx.MultiGraph(
        (room_of.get(cell, cell), room_of.get(other, other))
        for cell, other in graph.edges
        if not (cell in room_of and other in room_of))


def loops_of(graph):
    return len(graph.edges) - len(graph) + 1


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("mask", [None, "heart"])
def test_exact_counts_on_squares(algorithm, mask):
    for seed, (rooms, (perfect, loops)) in enumerate(product((0, 1, 4), [
            (True, None), (False, None), (False, 0), (False, 7),
            (False, 60)])):
        maze = made(22, 19, seed, algorithm=algorithm, mask=mask, rooms=rooms,
                    perfect=perfect, loops=loops)
        graph = places(maze)
        assert len(maze.rooms) == rooms
        if perfect or loops is not None:
            assert loops_of(graph) == (loops or 0)
        else:
            assert loops_of(graph) >= 2
            assert not MazeFile(maze.to_text()).dead_ends()
            assert all(graph.degree[room] > 1 for room in maze.rooms)


@pytest.mark.parametrize("tiling", TILINGS[1:])
def test_exact_counts_on_other_tilings(tiling):
    for algorithm, loops in product(ALGORITHMS[:7], (0, 1, 12)):
        maze = made(tiling=tiling, algorithm=algorithm, loops=loops,
                    mask=None if tiling == "round" else "circle")
        file = TiledFile(maze.to_text()).check(None)
        assert file.loops() == loops and file.dead_ends()


@pytest.mark.parametrize("tiling", ["square", "hex", "round"])
def test_loops_are_detours_added_to_the_perfect_maze(tiling):
    for seed in range(5):
        tree, graph = (networkx.Graph(made(30, 30, seed, tiling=tiling, **more)
                                      .edges())
                       for more in ({"perfect": True}, {"loops": 8}))
        added = networkx.difference(graph, tree).edges
        assert len(added) == 8 == len(graph.edges) - len(tree.edges)
        assert networkx.girth(graph) >= 12
        assert median(networkx.shortest_path_length(tree, *wall)
                      for wall in added) > 50


@pytest.mark.parametrize("name, more", [
    *(("loops", dict(tiling=tiling)) for tiling in TILINGS),
    ("loops", dict(width=3, height=3)), ("loops", dict(mask="star")),
    ("rooms", {}), ("rooms", dict(mask="heart", perfect=True))])
def test_the_error_says_how_many_fit(name, more):
    with pytest.raises(MazeError, match="at most") as caught:
        MazeGenerator(**{"width": 20, "height": 15, name: 9999, **more})
    most = int(re.search(r"at most (\d+)", str(caught.value))[1])
    for seed in range(4):
        maze = made(seed=seed, **{name: most}, **more)
        graph = (places(maze) if maze.tiling == "square"
                 else TiledFile(maze.to_text()).check(None).graph)
        assert most == (len(maze.rooms) or loops_of(graph))
    with pytest.raises(MazeError, match=f"at most {most} "):
        made(**{name: most + 1}, **more)


def test_as_many_loops_as_fit_beside_rooms():
    with pytest.raises(MazeError, match="at most") as caught:
        made(rooms=5, loops=170)
    most = int(re.search(r"at most (\d+)", str(caught.value))[1])
    assert loops_of(places(made(rooms=5, loops=most))) == most


@pytest.mark.parametrize("more, words", [
    (dict(loops=2, perfect=True), "PERFECT=False"),
    (dict(loops=2, arcade=True), "arcade"),
    (dict(rooms=1, arcade=True), "arcade"),
    (dict(rooms=1, tiling="weave"), "square"), (dict(loops=-1), "whole"),
    (dict(rooms="2"), "whole"), (dict(rooms=1, width=3, height=3), "most 0"),
    (dict(rooms=1, width=4000, height=4000), "4,000,000")])
def test_refused(more, words):
    with pytest.raises(MazeError, match=words):
        made(**more)


def test_the_animation_opens_just_the_passages_of_the_maze():
    generator = MazeGenerator(20, 15, seed=3, rooms=3, loops=5)
    timeline = timeline_of(generator.spec, 100)
    assert [(north != NEVER, west != NEVER) for north, west in zip(
        timeline.north, timeline.west)] == [
            (not bits & 1, not bits & 8)
            for bits in generator.generate().walls]


def test_no_post_stands_in_a_room_and_our_files_keep_it(project):
    project.configure(ROOMS=3, LOOPS=4)
    said = project.run("config.txt", "--no-display", "--set", "ROOMS=4", *(
        f"--export=m.{ending}" for ending in ("json", "png", "tmx", "svg")))
    assert "ROOMS=4" in said.stderr
    maze = made(seed=42, rooms=4, loops=4)
    for ending in "json", "png":
        assert read(project.folder / f"m.{ending}").to_dict() == {
            **maze.to_dict(), "seed": None}
    tiled = pytmx.TiledMap(project.folder / "m.tmx")
    assert [each.name for each in tiled.objects].count("room") == 4
    layer = tiled.get_layer_by_name("maze").data
    for x, y, width, height in maze.rooms:
        for u, v in cells_of(2 * x + 1, 2 * y + 1, 2 * width - 1,
                             2 * height - 1):
            assert not maze.tiles()[v][u] and layer[v][u] == layer[1][1]
    assert "h0" not in (project.folder / "m.svg").read_text()
    assert "open-area" in project.run("--check", "maze.txt").stdout
    with pytest.raises(MazeError, match="room's size"):
        Maze.from_text(json.dumps(maze.to_dict() | {"rooms": [[0, 0, 99, 3]]}))


def test_a_wall_in_a_room_brings_only_its_own_posts():
    maze = made(seed=42, rooms=4, loops=4)
    x, y, _, _ = maze.rooms[0]
    edited = maze.with_wall((x + 1, y + 1), "E")
    assert edited.rooms == maze.rooms
    assert {(u, v) for v, row in enumerate(edited.tiles())
            for u, solid in enumerate(row) if solid != maze.tiles()[v][u]} == {
        (2 * x + 4, 2 * y + down) for down in (2, 3, 4)}
    again = Maze.from_text(json.dumps(edited.to_dict()))
    assert (again, again.rooms) == (edited, maze.rooms)
    assert again.with_wall((x + 1, y + 1), "E", False).tiles() == maze.tiles()


def fingerprints():
    cases = {"loops": [dict(tiling=tiling, loops=loops)
                       for tiling in TILINGS for loops in (5, 80)]
             + [dict(loops=175)],
             "rooms": [dict(rooms=3), dict(rooms=3, perfect=True),
                       dict(rooms=3, loops=4), dict(rooms=14)]}
    return {name: hashlib.sha256("".join(
        made(seed=seed, **case).to_text() for case in each for seed in (0, -5)
    ).encode()).hexdigest()[:16] for name, each in cases.items()}


def test_a_seed_keeps_its_maze():
    """A failure here breaks a promise: mend the code, not pinned.json."""
    pinned = json.loads((ROOT / "tests" / "pinned.json").read_text())
    assert fingerprints() == pinned["levels"]
