"""Dead ends, chokepoints, locks and doors, checked by a search of our own."""

import json
import re
from itertools import pairwise

import pytest

from mazegen import TILINGS, Maze, MazeError, MazeGenerator
from tests.conftest import ROOT
from tests.bonus.mazegen.test_mud import digest

KINDS = {
    **{tiling: dict(tiling=tiling, perfect=True) for tiling in TILINGS},
    **{f"{tiling} loops": dict(tiling=tiling, loops=2) for tiling in TILINGS},
    "rooms": dict(rooms=2, loops=1, pattern=None),
    "mask": dict(mask="heart", perfect=True, entry="top", exit="bottom"),
    "board": {}, "tunnels": dict(arcade=True, tunnels=2),
}
each_kind = pytest.mark.parametrize("kind", KINDS)


def mazes(kind):
    generator = MazeGenerator(15, 13, seed=1, **KINDS[kind])
    for _ in range(5):
        maze = generator.generate()
        if kind == "tunnels":  # Leave one way between the two halves.
            for y in range(maze.height):
                maze = maze.with_wall((3, y), "E")
        yield maze


def steps_from(maze, starts, closed=()):
    closed = set(map(frozenset, closed))
    steps = dict.fromkeys(starts, 0)
    for cell in (cells := list(steps)):
        for other in maze.neighbours(cell):
            if other not in steps and {cell, other} not in closed:
                steps[other] = steps[cell] + 1
                cells.append(other)
    return steps


def most_locks(maze):
    with pytest.raises(MazeError) as caught:
        maze.locks(999)
    return int(re.search(r"room for (\d+) lock", str(caught.value))[1])


@each_kind
def test_chokepoints_are_the_passages_that_no_way_avoids(kind):
    for maze in mazes(kind):
        cells = sorted(steps_from(maze, [maze.entry]))
        for start, goal in (maze.entry, maze.exit), (cells[-9], cells[7]):
            assert maze.chokepoints(start=start, goal=goal) == [
                passage for passage in pairwise(maze.route(start, goal))
                if goal not in steps_from(maze, [start], [passage])]
        assert maze.chokepoints() == maze.chokepoints(maze.entry, maze.exit)
        assert maze.chokepoints(goal=maze.entry) == []


@each_kind
def test_the_keys_are_gathered_in_order_and_no_door_is_skipped(kind):
    for maze in mazes(kind):
        most = most_locks(maze)
        path = maze.path() if maze.letters else maze.route(maze.entry,
                                                           maze.exit)
        from_path = steps_from(maze, path)
        for count in {0, min(1, most), min(3, most), most}:
            locks, earlier = maze.locks(count), set()
            assert len(locks) == count
            for number, (door, key) in enumerate(locks):
                reached = steps_from(maze, [maze.entry], [door]).keys()
                assert maze.exit not in reached and door[0] in reached
                assert not any(later.door[1] in reached
                               for later in locks[number:])
                new = reached - earlier
                assert key in new and key not in path
                assert from_path[key] == max(map(from_path.get, new))
                earlier = set(reached)


@each_kind
def test_no_more_locks_could_fit(kind):
    for maze in mazes(kind):
        path = set(maze.path() if maze.letters
                   else maze.route(maze.entry, maze.exit))
        places = {0} | {len(steps_from(maze, [maze.entry], [door]).keys()
                            - path) for door in maze.chokepoints()}
        assert most_locks(maze) == len(places) - 1


def test_doors_are_spread_along_the_way():
    maze = MazeGenerator(40, 40, perfect=True, seed=1).generate()
    path = maze.path()
    assert [round(4 * path.index(lock.door[0]) / len(path), 1)
            for lock in maze.locks(3)] == [1, 2, 3]


def test_a_long_way_needs_no_recursion():
    maze = MazeGenerator(4000, 1, perfect=True).generate()
    assert len(maze.chokepoints()) == 3999 and most_locks(maze) == 0


@each_kind
def test_dead_ends_have_one_passage(kind):
    for maze in mazes(kind):
        assert maze.dead_ends() == [cell for cell in maze.cells()
                                    if len(maze.neighbours(cell)) == 1]


def test_the_doors_of_a_room_shut_it_off():
    for maze in mazes("rooms"):
        for x, y, width, height in maze.rooms:
            doors = maze.doors((x, y, width, height))
            inside = steps_from(maze, [(x, y)], doors)
            assert len(inside) == width * height
            assert all(cell in inside and other not in inside
                       for cell, other in doors)


def test_wrong_arguments():
    maze = next(mazes("square"))
    cut = maze.with_wall(*maze.path()[3:5])
    for call, words in [
            (lambda: maze.locks(-1), "count must be"),
            (lambda: maze.locks("2"), "count must be"),
            (lambda: maze.chokepoints(start=(99, 0)), "start 99,0"),
            (lambda: maze.doors((0, 0, 3, 3)), "one of the maze's rooms"),
            (lambda: maze.doors(None), "one of the maze's rooms"),
            (cut.chokepoints, "no way from 0,0"),
            (Maze.from_text("93\nc6\n").chokepoints, "start must be")]:
        with pytest.raises(MazeError, match=words):
            call()


def pinned(name):
    return json.loads((ROOT / "tests" / "pinned.json").read_text())[name]


def fingerprint(kind):
    return digest([(maze.dead_ends(), maze.chokepoints(),
                    list(map(tuple, maze.locks(min(3, most_locks(maze))))),
                    list(map(maze.doors, maze.rooms)))
                   for maze in mazes(kind)])


@each_kind
def test_a_maze_keeps_its_locks(kind):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    assert fingerprint(kind) == pinned("locks")[kind]
