"""The generation of a weave shows corridors that grow."""

import pytest

from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Scene, render
from gfx.bonus.watch.animation import generation
from mazegen import MazeGenerator
from mazegen.progress import ignore

SCALE = Scale(16)
FLOORS = Tile.CORRIDOR, Tile.FRONT


def pixels(scene):
    rows = render(scene._replace(marks=()), SCALE,
                  SCALE.whole(scene.chart.size))
    # The pixels before and after those of the cells are left out.
    first, (width, height) = SCALE.wall // 2, scene.chart.size
    return [row[first:first + 16 * width]
            for row in rows[first:first + 16 * height]]


def where(rows, *tiles):
    return {(x, y) for y, row in enumerate(rows)
            for x, tile in enumerate(row) if tile in tiles}


@pytest.fixture(params=[("backtracker", True), ("kruskal", False)], ids=str)
def act(request):
    algorithm, perfect = request.param
    generator = MazeGenerator(7, 6, seed=3, tiling="weave", perfect=perfect,
                              algorithm=algorithm)
    spec, chart = generator.spec, chart_of(generator.generate())
    assert chart.outline.bridges
    return generation(chart, spec, ignore)


def test_at_every_step_the_corridors_are_walled_in_and_grow(act):
    rock = where(pixels(act.scene_at(0)), Tile.ROCK)
    assert len(rock) == 7 * 6 * 16 * 16
    for now in range(1, act.steps + 1):
        rows = pixels(act.scene_at(now))
        before, rock = rock, where(rows, Tile.ROCK)
        assert rock < before
        beside_floor = {(x + dx, y + dy) for x, y in where(rows, *FLOORS)
                        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        assert not beside_floor & rock
    finished = pixels(Scene.of(act.scene_at(0).chart))
    assert where(rows, Tile.WALL) == where(finished, Tile.WALL)


def test_frames_can_be_drawn_in_any_order(act):
    frames = [pixels(act.scene_at(now)) for now in range(act.steps + 1)]
    for now in 3, 30, 29, 0, act.steps, 12:
        assert pixels(act.scene_at(now)) == frames[now]
