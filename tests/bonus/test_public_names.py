"""The library's public names, and the docstrings behind them."""

import ast
import re
import subprocess
import sys
from functools import partial

import pytest

import mazegen
from tests.conftest import ROOT
from tests.test_architecture import SOURCES


def test_dir_and_help_have_every_public_name():
    subprocess.run([sys.executable, "-c", """if True:
        import mazegen, pydoc
        assert set(mazegen.__all__) <= set(dir(mazegen))
        assert "solve(maze" in pydoc.plain(pydoc.render_doc(mazegen))
        """], cwd=ROOT, check=True)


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


def test_a_name_that_does_not_exist_is_refused():
    assert not hasattr(mazegen, "Solver")
    with pytest.raises(ModuleNotFoundError):
        __import__("mazegen.solver")
