"""The boundaries between the folders, and the docstrings at them."""

import ast

import pytest

import mazegen.formats
from tests.conftest import ROOT

SOURCES = {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text())
           for pattern in ("a_maze_ing.py", "mazegen/**/*.py", "gfx/**/*.py")
           for path in ROOT.glob(pattern)}


def imports(prefix):
    found = {f"{node.module}.{alias.name}" if hasattr(node, "module")
             else alias.name
             for name, tree in SOURCES.items() if name.startswith(prefix)
             for node in ast.walk(tree)
             if isinstance(node, (ast.Import, ast.ImportFrom))
             for alias in node.names}
    assert found
    return found


def test_gfx_uses_only_what_mazegen_offers():
    offered = {f"{module.__name__}.{name}" for module in
               (mazegen, mazegen.formats) for name in module.__all__}
    used = {name for name in imports("gfx/") if name.startswith("mazegen.")}
    assert used <= offered | {"mazegen.__version__"}


@pytest.mark.parametrize("prefix, forbidden", [
    ("mazegen/", "gfx"),
    ("mazegen/maze.py", "mazegen.carving mazegen.algorithms"),
    ("gfx/scene/", "gfx.controller gfx.viewer gfx.window gfx.terminal "
     "gfx.export gfx.console gfx.minilibx"),
    ("gfx/controller/", "gfx.viewer gfx.window gfx.terminal gfx.console "
     "gfx.minilibx gfx.geometry gfx.scene.viewport gfx.scene.scale"),
    ("gfx/viewer/", "gfx.window gfx.terminal gfx.console gfx.minilibx"),
    ("gfx/terminal/", "gfx.window gfx.minilibx")])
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


def test_public_functions_document_their_arguments_and_results():
    assert [(name, function.name, *missing) for name, tree in SOURCES.items()
            for function in public_functions(tree)
            if (missing := list(undocumented(function)))] == []
