"""The boundaries between the folders, with the bonus or without it."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.conftest import ROOT

SOURCES = {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
           for pattern in ("a_maze_ing.py", "mazegen/**/*.py", "gfx/**/*.py")
           for path in ROOT.glob(pattern)}
MODULES = {file.removesuffix(".py").removesuffix("/__init__").replace(
    "/", "."): file for file in SOURCES}
DOORS = {"mazegen", "gfx.cli.door", "gfx.window.door"}

# The mandatory part, from its lowest layer to its highest. A part may import
# only from its own layer and from those above it in this list.
LAYERS = [
    "mazegen.errors mazegen.walls mazegen.dice mazegen.progress "
    "mazegen.arguments mazegen.glyphs",
    "mazegen.files mazegen.search mazegen.pattern mazegen.grid",
    "mazegen.backtracker mazegen.braid mazegen.generated_maze",
    "mazegen.maze_generator", "mazegen.config mazegen",
    "gfx gfx.geometry gfx.keypress", "gfx.system", "gfx.minilibx",
    "gfx.scene", "gfx.controller", "gfx.window gfx.terminal", "gfx.cli",
    "a_maze_ing"]


def imports_of(file):
    """All that a file imports, also in a function or under TYPE_CHECKING."""
    return {f"{node.module}.{alias.name}" if hasattr(node, "module")
            else alias.name for node in ast.walk(SOURCES[file])
            if isinstance(node, (ast.Import, ast.ImportFrom))
            for alias in node.names}


def imports(prefix):
    found = {name for file in SOURCES if file.startswith(prefix)
             for name in imports_of(file)}
    assert found
    return found


def is_bonus(module):
    return module.split(".")[1:2] == ["bonus"]


GRAPH = {module: {name if name in MODULES else name.rpartition(".")[0]
                  for name in imports_of(file)
                  if name.startswith(("mazegen", "gfx"))} - {module}
         for module, file in MODULES.items()}


def test_no_import_goes_in_a_circle():
    assert len(list(TopologicalSorter(GRAPH).static_order())) >= len(GRAPH)


def test_every_import_is_an_ordinary_one():
    """Only other people's packages are imported by their names."""
    assert {file for file, tree in SOURCES.items()
            if re.search(r"__import__|import_module", ast.unparse(tree))} <= {
        "gfx/minilibx/official.py", "mazegen/bonus/extras.py"}


def test_only_the_doors_import_a_bonus():
    assert {module for module, others in GRAPH.items()
            if not is_bonus(module) and any(map(is_bonus, others))} == DOORS


def test_the_mandatory_part_takes_no_class_through_the_librarys_door():
    for module, file in MODULES.items():
        if not is_bonus(module):
            names = {name for name in imports_of(file)
                     if name.rpartition(".")[0] == "mazegen"}
            assert names - set(MODULES) <= {"mazegen.HAS_BONUS",
                                            "mazegen.__version__"}, module


def test_the_library_never_imports_gfx():
    assert not [name for name in imports("mazegen/") if name.startswith("gfx")]


def test_no_import_goes_up():
    """If no single import goes up, then no chain of them does."""
    layers = {part: number for number, layer in enumerate(LAYERS)
              for part in layer.split()}

    def layer(module):
        return layers[".".join(module.split(".")[:2])]

    assert [(module, other) for module, others in GRAPH.items()
            for other in others
            if not (is_bonus(module) or is_bonus(other))
            and layer(other) > layer(module)] == []


@pytest.mark.parametrize("prefix, forbidden", [
    ("gfx/scene/", "gfx.system gfx.minilibx"),
    ("gfx/controller/", "gfx.minilibx gfx.geometry"),
    ("gfx/terminal/", "gfx.window gfx.minilibx")])
def test_some_lower_parts_are_not_used_either(prefix, forbidden):
    assert not [name for name in imports(prefix)
                if name.startswith(tuple(forbidden.split()))]


def test_mazegen_needs_only_the_standard_library():
    """The bonus also imports Pillow, but only when an image is read."""
    assert {name.split(".")[0] for name in imports("mazegen/")} - set(
        sys.stdlib_module_names) <= {"mazegen", "PIL"}
    subprocess.run([sys.executable, "-S", "-c",
                    "from mazegen import MazeGenerator as Generator\n"
                    "Generator(9, 9).generate()"], cwd=ROOT, check=True)
