"""The ray caster against plain geometry, with no display."""

from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from gfx.bonus.first_person import corridor_view, lighting
from gfx.bonus.first_person.corridor_view import (
    Pose, focal_length, horizon_of, look,
)
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scene import Scene
from mazegen import Maze, MazeGenerator
from tests.support.checker import MazeFile

AREA = 64, 400
HALF = corridor_view.WALL_THICKNESS / 2
MAZE = MazeGenerator(13, 9, seed=5).generate()
FILE = MazeFile(MAZE.to_text())
# Each solid position is a box: (left, right), (top, bottom).
BOXES = [[(at / 2 - 0.5 - (reach := 0.5 - HALF if at % 2 else HALF),
           at / 2 - 0.5 + reach) for at in (x, y)]
         for y, row in enumerate(FILE.board())
         for x, mark in enumerate(row) if mark in "#4"]


def tiles(ramp):
    return set(range(ramp.first, sum(ramp)))


def columns(maze, pose, area=AREA, ends=True):
    scene = Scene.of(chart_of(maze))
    return list(zip(*look(scene if ends else scene._replace(marks=[]), pose,
                          area)))


def distance_to(box, eye, ray):
    near, far = 0, inf
    for (low, high), start, speed in zip(box, eye, ray):
        first, last = sorted((edge - start) / (speed or 1e-12)
                             for edge in (low, high))
        near, far = max(near, first), min(far, last)
    return near if near <= far else inf


@settings(max_examples=60)
@given(st.sampled_from(sorted(set(FILE.bits) - FILE.closed)),
       st.integers(-40, 80).map(lambda tenths: tenths / 10))
def test_each_wall_is_as_high_as_the_nearest_box_allows(cell, heading):
    pose, area = Pose(*cell, heading), (301, 400)
    (dx, dy), focal = pose.ahead, focal_length(area)
    eye = [at - corridor_view.EYE_SETBACK * ahead
           for at, ahead in zip(cell, (dx, dy))]
    # An arrow at an opening has the player's colour, and may cover a wall.
    walls = tiles(lighting.WALL) | tiles(lighting.PATTERN)
    for x, column in list(enumerate(columns(MAZE, pose, area, False)))[::10]:
        right = (x + 0.5 - area[0] / 2) / focal
        ray = dx - dy * right, dy + dx * right
        distance = min(distance_to(box, eye, ray) for box in BOXES)
        if Tile.PLAYER in column:
            continue
        below = sum(tile in walls for tile in column[horizon_of(area[1]):])
        assert below == pytest.approx(min(
            focal * corridor_view.WALL_HEIGHT / 2 / distance,
            area[1] - horizon_of(area[1])), abs=0.51)


def test_a_wall_straight_ahead_does_not_bulge():
    room = Maze.from_text("9111113\n8000002\nc444446\n")
    heights = {sum(tile in tiles(lighting.WALL) for tile in column)
               for column in columns(room, Pose(3, 0, 0), (400, 300))
               if Tile.PLAYER not in column}
    assert len(heights) == 1


@pytest.mark.parametrize("area", [(160, 90), (40, 120), (80, 42)])
def test_each_opening_beside_the_player_has_an_arrow(area):
    for x in range(13):
        for heading in range(4):
            picture = columns(MAZE, Pose(x, 1, heading), area)
            halves = picture[:area[0] // 2], picture[area[0] // 2:]
            assert [any(Tile.PLAYER in column for column in half)
                    for half in halves] == [
                not FILE.bits[x, 1] >> (heading + turn) % 4 & 1
                for turn in (-1, 1)]


def test_the_passages_of_a_fork_are_darker_than_the_wall_ahead():
    picture = columns(Maze.from_text("d17\nfef\n"), Pose(1, 0, 0), (400, 300))
    left, ahead, right = (picture[x][100] - lighting.WALL.first
                          for x in (10, 200, 390))
    assert 0 < left == right < ahead / 2


def test_walls_darken_with_distance_and_differ_by_side():
    def light(x, y, heading):
        return columns(room, Pose(x, y, heading))[32][horizon_of(400)]

    room = Maze.from_text("9113\n8002\n8002\nc446\n")
    assert light(3, 0, 1) > light(2, 0, 1) > light(0, 0, 1)
    assert light(3, 0, 1) != light(3, 0, 0)


def test_the_patterns_walls_are_its_own():
    facing_it = columns(MAZE, Pose(2, 3, 1))[32]
    assert (3, 3) in FILE.closed
    assert facing_it[horizon_of(400)] in tiles(lighting.PATTERN)


@pytest.mark.parametrize("text, seen", [
    ("d" + "5" * 28 + "7\n\n0,0\n29,0\n", True),
    ("d553\nd556\n\n0,0\n1,1\n", False)])
def test_the_exit_is_seen_from_afar_but_not_through_a_wall(text, seen):
    picture = columns(Maze.from_text(text), Pose(0, 0, 1), (400, 300))
    brightest = sum(lighting.EXIT) - 1
    assert any(brightest in column for column in picture) == seen
    assert any(tiles(lighting.EXIT) & set(each) for each in picture) == seen


@pytest.mark.parametrize("side", [1, 100])
@pytest.mark.parametrize("area", [(1, 1), (3, 2), (2301, 9)])
def test_an_open_border_ends_in_darkness(side, area):
    maze = Maze(side, side, bytes(side * side), None, None, "")
    picture = columns(maze, Pose(0, 0, 1), area)
    assert (len(picture), len(picture[0])) == area
    if area[1] > 2:
        middle = picture[area[0] // 2][horizon_of(area[1])]
        assert middle == lighting.WALL.first
