"""The boundaries between the folders, and the docstrings at them."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

import mazegen
from tests.conftest import ROOT

SOURCES = {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
           for pattern in ("a_maze_ing.py", "mazegen/**/*.py", "gfx/**/*.py")
           for path in ROOT.glob(pattern)}


def imports_of(file):
    return {f"{node.module}.{alias.name}" if hasattr(node, "module")
            else alias.name for node in ast.walk(SOURCES[file])
            if isinstance(node, (ast.Import, ast.ImportFrom))
            for alias in node.names}


def imports(prefix):
    found = {name for file in SOURCES if file.startswith(prefix)
             for name in imports_of(file)}
    assert found
    return found


def test_gfx_uses_only_what_mazegen_offers():
    offered = {f"mazegen.{name}" for name in (*mazegen.__all__, "__version__")}
    shared = tuple(f"mazegen.{name}." for name in
                   ("config", "extras", "files", "glyphs", "plugin_files"))
    assert {name for name in imports("gfx/") if name.startswith("mazegen.")
            and not name.startswith(shared)} <= offered


def test_no_import_goes_in_a_circle():
    """Imports inside functions count too."""
    files = {name.removesuffix(".py").removesuffix("/__init__").replace(
        "/", "."): name for name in SOURCES}
    modules = {*files, "mazegen._kernel"}

    def module_of(name):
        return name if name in modules else name.rpartition(".")[0]

    graph = {module: {module_of(name) for name in imports_of(file)} - {module}
             for module, file in files.items() if file.startswith("mazegen")}
    assert len(list(TopologicalSorter(graph).static_order())) > len(graph)


@pytest.mark.parametrize("prefix, forbidden", [
    ("mazegen/", "gfx"),
    ("mazegen/maze.py", "mazegen.carving mazegen.algorithms"),
    ("gfx/scene/", "gfx.controller gfx.viewer gfx.window gfx.terminal "
     "gfx.export gfx.system gfx.minilibx gfx.cli"),
    ("gfx/controller/", "gfx.viewer gfx.window gfx.terminal gfx.cli "
     "gfx.system.console gfx.minilibx gfx.geometry gfx.scene.viewport"),
    ("gfx/viewer/", "gfx.window gfx.terminal gfx.system gfx.minilibx gfx.cli "
     "gfx.controller.modes.play gfx.controller.modes.watch"),
    ("gfx/terminal/", "gfx.window gfx.minilibx gfx.cli"),
    ("gfx/export/", "gfx.controller gfx.viewer gfx.cli"),
    ("gfx/minilibx/", "gfx.controller gfx.scene gfx.viewer gfx.cli"),
    ("gfx/system/", "gfx.controller gfx.scene gfx.viewer gfx.cli")])
def test_imports_go_one_way(prefix, forbidden):
    assert not [name for name in imports(prefix)
                if name.startswith(tuple(forbidden.split()))]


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
    names = {(getattr(getattr(module, name), "__module__", "").replace(
        ".", "/") + ".py", name) for module in (mazegen, mazegen.config)
        for name in module.__all__}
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
