"""The exports for game authors: a Tiled map, and a Berkeley layout."""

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
