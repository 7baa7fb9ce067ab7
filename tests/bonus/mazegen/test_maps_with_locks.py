"""The doors and keys of a Tiled map, as PyTMX reads them."""

from xml.etree import ElementTree

import pytest

from mazegen import Lock, Maze, MazeError, MazeGenerator

pytmx = pytest.importorskip("pytmx")


def saved(maze, folder, objects):
    maze.save(folder / "a.tmx", objects=objects)
    return pytmx.TiledMap(str(folder / "a.tmx"))


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_each_door_and_its_key_refer_to_each_other(tmp_path, tiling):
    maze = MazeGenerator(15, 13, perfect=True, seed=1, tiling=tiling, mud=5,
                         locks=3).generate()
    locks = maze.locks(3)
    level = saved(maze, tmp_path, {
        "passage": [lock.door for lock in locks],
        "iron": [locks[0], maze.exit, locks[1]], "gold": locks[2],
        "cell": [lock.key for lock in locks]})
    doors, keys, passages, cells = (
        [each for each in level.objects if each.type == kind]
        for kind in ("door", "key", "passage", "cell"))
    assert [door.name for door in doors] == ["iron", "iron", "gold"]
    for door, key, passage, cell in zip(doors, keys, passages, cells,
                                        strict=True):
        assert level.get_object_by_id(door.properties["key"]) is key
        assert level.get_object_by_id(key.properties["door"]) is door
        assert (door.x, door.y, key.x, key.y, key.name) == (
            passage.x, passage.y, cell.x, cell.y, door.name)
    assert [each.id for each in level.objects] == [
        *range(1, level.nextobjectid)]
    properties = ElementTree.parse(tmp_path / "a.tmx").iter("property")
    assert [each.get("type") for each in properties] == ["object"] * 6


def test_a_door_in_a_tunnel_stands_in_the_border(tmp_path):
    maze = MazeGenerator(15, 13, seed=1, arcade=True, tunnels=1).generate()
    y, = maze.tunnels
    tunnel = (0, y), (14, y)
    level = saved(maze, tmp_path, {
        "gate": [Lock(tunnel, maze.spawn), tunnel[::-1]]})
    door, _, gate = [each for each in level.objects if each.name == "gate"]
    assert [(each.x / 16, each.y / 16) for each in (door, gate)] == [
        (0, 2 * y + 1), (30, 2 * y + 1)]


@pytest.mark.parametrize("lock, words", [
    (Lock((0, 0), (1, 1)), "a pair of cells"),
    (Lock(((0, 0), (2, 0)), (1, 0)), "no passage leads"),
    (Lock(((0, 0), (1, 0)), (9, 9)), "9,9 is outside")])
def test_a_wrong_lock_writes_nothing(tmp_path, lock, words):
    maze = MazeGenerator(5, 1, perfect=True).generate()
    with pytest.raises(MazeError, match=words):
        maze.save(tmp_path / "a.tmx", objects={"lock": [lock]})
    assert not list(tmp_path.iterdir())


def test_a_map_may_have_no_objects(tmp_path):
    assert list(saved(Maze.from_text("93\nc6\n"), tmp_path, {}).objects) == []
