"""The exports for game authors: a Tiled map, and a Berkeley layout."""

from itertools import product

import pytest
from PIL import Image

import mazegen
from tests.conftest import needs_unix


def export(project, name, **keys):
    project.configure(21, 15, **keys)
    result = project.run("config.txt", "--no-display", "--export", name)
    assert result.returncode == 0
    return project.folder / name


def tiled_map(path):
    level = pytest.importorskip("pytmx").TiledMap(str(path))
    return level, [[level.get_tile_properties(x, y, 0)["type"]
                    for x in range(level.width)] for y in range(level.height)]


def test_a_map_has_the_tiles_and_the_places(project):
    level, kinds = tiled_map(export(project, "a.tmx", ARCADE=True, TUNNELS=1))
    expected = [["wall" if mark == "#" else "floor" for mark in row]
                for row in project.maze().board()]
    expected[15][0] = expected[15][-1] = "floor"
    assert kinds == expected
    assert {each.name: [value / 16 for value in (
        each.x, each.y, each.width, each.height)] for each in level.objects
    } == {"entry": [1, 1, 1, 1], "exit": [41, 29, 1, 1],
          "spawn": [21, 17, 1, 1], "house": [19, 13, 5, 3]}


@pytest.mark.parametrize("arcade, objects", [(False, 2), (True, 4)])
def test_what_is_added_in_tiled_gets_ids_of_its_own(project, arcade, objects):
    text = export(project, "a.tmx", ARCADE=arcade).read_text()
    assert text.count("<object ") == objects
    assert f'nextlayerid="3" nextobjectid="{objects + 1}"' in text


def test_the_four_kinds_of_tile_differ(project):
    _, kinds = tiled_map(export(project, "a.tmx", MASK="circle"))
    assert set(sum(kinds, [])) == {"floor", "wall", "pattern", "outside"}
    with Image.open(project.folder / "a-tiles.png") as tiles:
        assert len(tiles.getcolors()) == 4


@needs_unix
@pytest.mark.parametrize("stem", ['"<a>&amp;\'', "ż: b"])
def test_a_name_stays_text(project, stem):
    level, _ = tiled_map(export(project, f"{stem}.tmx"))
    assert level.tilesets[0].name == stem
    assert (project.folder / level.tilesets[0].source).is_file()


def test_a_tileset_never_replaces_the_output_file(project):
    project.configure(OUTPUT_FILE="a-tiles.png")
    assert "a-tiles.png" in project.error("config.txt", "--no-display",
                                          "--export", "a.tmx")
    assert "a.tmx" not in project.files()


@pytest.mark.parametrize("keys, ghosts", [
    (dict(ARCADE=True, TUNNELS=2), 4), ({}, 1), (dict(MASK="circle"), 1)])
def test_a_layout(project, keys, ghosts):
    path = export(project, "a.lay", **keys)
    rows = (text := path.read_text()).splitlines()
    assert set(rows[0] + rows[-1] + "".join(row[::42] for row in rows)) == {
        "%"}
    assert (text.count("P"), text.count("G")) == (1, ghosts)
    assert set(text) <= set("%.oPG \n") and text.count(".") > 100
    assert mazegen.read(path).walls == mazegen.read(project.output).walls


@pytest.mark.parametrize("ending, keys", [
    *product([".txt", ".json", ".lay", ".tmx"],
             [{}, {"MASK": "circle", "MUD": 20}, {"ARCADE": True}]),
    *product([".txt", ".json", ".tmx"], [{"TILING": "hex"}])], ids=str)
def test_save_writes_what_export_does(project, tmp_path, ending, keys):
    export(project, f"a{ending}", **keys)
    config = project.folder / "config.txt"
    maze = mazegen.MazeGenerator.from_config(config).generate()
    maze.save(tmp_path / f"a{ending}")
    assert {path.name: path.read_bytes() for path in tmp_path.glob("a*")} == {
        path.name: path.read_bytes() for path in project.folder.glob("a*")}


def test_objects_stand_on_their_cells_and_stay_text(tmp_path):
    maze = mazegen.MazeGenerator(9, 9, perfect=True, seed=1).generate()
    name = '<b a="&amp;">\u017c'
    maze.save(tmp_path / "a.tmx", objects={
        name: iter([(1, 2), [3, 4]]), "door": [((0, 0), maze.path()[1])]})
    x, y = maze.path()[1]
    assert [(each.name, each.x / 16, each.y / 16, each.width, each.height)
            for each in tiled_map(tmp_path / "a.tmx")[0].objects][2:] == [
        (name, 3, 5, 16, 16), (name, 7, 9, 16, 16),
        ("door", 1 + x, 1 + y, 16, 16)]


def test_a_hexagonal_map_has_a_tile_for_each_cells_walls(tmp_path):
    maze = mazegen.MazeGenerator(15, 15, seed=1, tiling="hex",
                                 mask="hexagon").generate()
    maze.save(tmp_path / "a.tmx", objects={"key": [(7, 3)]})
    level = pytest.importorskip("pytmx").TiledMap(str(tmp_path / "a.tmx"))
    assert (level.orientation, level.staggeraxis, level.staggerindex) == (
        "hexagonal", "y", "odd")
    for x, y in product(range(15), repeat=2):
        tile = level.get_tile_properties(x, y, 0)
        right = x + y % 2
        beyond = {"NE": (right, y - 1), "E": (x + 1, y), "SE": (right, y + 1),
                  "SW": (right - 1, y + 1), "W": (x - 1, y),
                  "NW": (right - 1, y - 1)}
        assert (tile is None) == bool(maze.outside[15 * y + x])
        assert tile is None or tile["type"].split()[1:] == [
            side for side, cell in beyond.items()
            if cell not in maze.neighbours((x, y))]
    key = level.get_object_by_name("key")
    assert (key.x + 8, key.y + 8) == (8 * level.tilewidth, 3 * 36 + 24)


@pytest.mark.parametrize("tiling, name, objects, words", [
    ("square", "a.png", None, "must end in"), ("square", 7, None, "path"),
    ("square", "no/a.txt", None, "folder"), ("hex", "a.lay", None, "square"),
    ("weave", "a.tmx", None, "or hexagons"),
    ("square", "a.json", {"key": [(0, 0)]}, "only a .tmx"),
    ("square", "a.tmx", [(0, 0)], "a dict"),
    ("square", "a.tmx", {"key": (1, 1)}, "such as a list"),
    ("square", "a.tmx", {"key": 1}, "such as a list"),
    ("square", "a.tmx", {"key": [(9, 9)]}, "outside the maze"),
    ("square", "a.tmx", {"a\0": [(0, 0)]}, "control"),
    ("square", "a.tmx", {"door": [((0, 0), (2, 2))]}, "no passage")])
def test_what_cannot_be_saved_writes_nothing(tmp_path, monkeypatch, tiling,
                                             name, objects, words):
    monkeypatch.chdir(tmp_path)
    maze = mazegen.MazeGenerator(5, 5, tiling=tiling).generate()
    with pytest.raises(mazegen.MazeError, match=words):
        maze.save(name, objects=objects)
    assert not list(tmp_path.iterdir())
