"""The boundaries between the folders, and the docstrings at them."""

import ast
import importlib
import re
import subprocess
import sys
from functools import partial
from graphlib import TopologicalSorter
from itertools import chain

import pytest

import mazegen
from mazegen import old_names
from tests.conftest import ROOT

SOURCES = {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
           for pattern in ("a_maze_ing.py", "mazegen/**/*.py", "gfx/**/*.py")
           for path in ROOT.glob(pattern)}


# The mandatory part, from its lowest layer to its highest. A part may import
# only from its own layer and from those above it in this list.
LAYERS = [
    "mazegen.errors mazegen.rules mazegen.walls mazegen.planes mazegen.dice "
    "mazegen.progress mazegen.arguments mazegen.glyphs mazegen.engine "
    "mazegen._kernel mazegen.lazy mazegen.bonuses mazegen.old_names",
    "mazegen.files mazegen.search mazegen.pattern mazegen.grid",
    "mazegen.backtracker mazegen.carver mazegen.braid",
    "mazegen.floor_plan mazegen.maze mazegen.spec",
    "mazegen.plan mazegen.square_builder",
    "mazegen.config mazegen.generator mazegen",
    "gfx gfx.bonuses gfx.geometry gfx.keypress", "gfx.system", "gfx.minilibx",
    "gfx.scene", "gfx.controller", "gfx.viewer", "gfx.window gfx.terminal",
    "gfx.cli", "a_maze_ing"]
MODULES = {file.removesuffix(".py").removesuffix("/__init__").replace(
    "/", "."): file for file in SOURCES}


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


GRAPH = {module: {name if name in (*MODULES, "mazegen._kernel")
                  else name.rpartition(".")[0] for name in imports_of(file)
                  if name.startswith(("mazegen", "gfx"))} - {module}
         for module, file in MODULES.items()}


def is_bonus(module):
    return module.split(".")[1:2] == ["bonus"]


PUBLIC_BONUS = {name for name in imports_of("mazegen/__init__.py")
                if is_bonus(name)}
# Only a type checker follows the package's imports of its public bonus names.
GRAPH["mazegen"] -= {name.rpartition(".")[0] for name in PUBLIC_BONUS}
GRAPH["mazegen.bonuses"] = GRAPH["gfx.bonuses"] = {"mazegen.lazy"}


def test_no_import_goes_in_a_circle():
    assert len(list(TopologicalSorter(GRAPH).static_order())) >= len(GRAPH)


def test_only_a_table_leads_from_the_mandatory_part_to_a_bonus():
    bonus_names = {"mazegen." + name.rpartition(".")[2]
                   for name in PUBLIC_BONUS}
    for module, file in MODULES.items():
        if not is_bonus(module):
            assert not list(filter(is_bonus, GRAPH[module])), module
            assert not bonus_names & imports_of(file), module
    dynamic = {file for file, tree in SOURCES.items() if "bonus/" not in file
               and re.search(r"__import__|import_module", ast.unparse(tree))}
    assert dynamic == {"mazegen/lazy.py", "gfx/minilibx/official.py"}


def test_the_library_never_imports_gfx():
    assert not [name for name in imports("mazegen/") if name.startswith("gfx")]


@pytest.mark.parametrize("package", ["mazegen", "gfx"])
def test_every_row_resolves_is_typed_and_is_used(package):
    door = importlib.import_module(f"{package}.bonuses")
    assert set(door.TABLE) == set(filter(is_bonus,
                                         imports_of(f"{package}/bonuses.py")))
    names = [row.rpartition(".")[2] for row in door.TABLE]
    assert [getattr(door, name).__name__ for name in names] == door.TABLE
    used = {name for file, tree in SOURCES.items()
            if file.startswith(package) for name
            in re.findall(r"(?<![\w.`])bonuses\.(\w+)", ast.unparse(tree))}
    assert used - {"are_present"} == set(names)


def test_every_public_name_and_old_name_resolves_as_it_is_typed():
    rows = [*PUBLIC_BONUS, *chain(*old_names.TABLE.values())]
    owners = ["mazegen"] * len(PUBLIC_BONUS) + [
        old for old, each in old_names.TABLE.items() for _ in each]
    for owner, row in zip(owners, rows):
        module, _, name = row.rpartition(".")
        assert getattr(importlib.import_module(owner), name) is getattr(
            importlib.import_module(module), name)


def test_dir_and_help_have_every_public_name():
    subprocess.run([sys.executable, "-c", """if True:
        import mazegen, pydoc
        assert set(mazegen.__all__) <= set(dir(mazegen))
        assert "solve(maze" in pydoc.plain(pydoc.render_doc(mazegen))
        """], cwd=ROOT, check=True)


def test_no_import_goes_up():
    """If no single import goes up, then no chain of them does."""
    layers = {part: number for number, layer in enumerate(LAYERS)
              for part in layer.split()}

    def layer(module):
        return layers[".".join(module.split(".")[:2])]

    assert [(module, other) for module, others in GRAPH.items()
            for other in others
            if not is_bonus(module) and layer(other) > layer(module)] == []


@pytest.mark.parametrize("prefix, forbidden", [
    ("gfx/scene/", "gfx.system gfx.minilibx"),
    ("gfx/controller/", "gfx.system.console gfx.minilibx"),
    ("gfx/viewer/", "gfx.system gfx.minilibx"),
    ("gfx/terminal/", "gfx.window gfx.minilibx")])
def test_some_lower_parts_are_not_used_either(prefix, forbidden):
    assert not [name for name in imports(prefix)
                if name.startswith(tuple(forbidden.split()))]


def test_the_package_offers_what_its_manual_lists():
    manual = (ROOT / "docs/bonus/library.md").read_text("utf-8")
    listed = manual.partition("The package offers")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"`(\w+)`", listed)) == sorted(mazegen.__all__)


def public_functions(node):
    for child in node.body:
        name = getattr(child, "name", "_")
        if name == "__init__" or not name.startswith("_"):
            yield from public_functions(child) if isinstance(
                child, ast.ClassDef) else [child]


def undocumented(function):
    text = ast.get_docstring(function) or ""
    for node in ast.walk(function.args):
        if isinstance(node, ast.arg) and node.arg not in ("self", "cls") and (
                f"\n    {node.arg}: " not in text):
            yield node.arg
    if (ast.unparse(function.returns) not in ("None", "NoReturn")
            and not any("property" in ast.unparse(decorator)
                        for decorator in function.decorator_list)
            and not text.startswith(("Return", "Yield"))
            and "Returns:" not in text and "Yields:" not in text):
        yield "result"


def test_the_librarys_interface_documents_arguments_and_results():
    names = {(each.__module__.replace(".", "/") + ".py", each.__name__)
             for offered in map(partial(getattr, mazegen), mazegen.__all__)
             for each in getattr(offered, "__mro__", [offered])
             if callable(each)}
    functions = [function for file, tree in SOURCES.items()
                 for node in tree.body
                 if (file, getattr(node, "name", "")) in names
                 for function in (public_functions(node) if isinstance(
                     node, ast.ClassDef) else [node])]
    assert len(functions) > 30
    assert [(function.name, *missing) for function in functions
            if (missing := list(undocumented(function)))] == []


def test_mazegen_needs_only_the_standard_library():
    """Pillow is the one exception, and is imported when an image is read."""
    assert {name.split(".")[0] for name in imports("mazegen/")} - set(
        sys.stdlib_module_names) == {"mazegen", "PIL"}
    subprocess.run([sys.executable, "-S", "-c", "import mazegen"], cwd=ROOT,
                   check=True)
