"""Whatever the bytes, a config gives a value or a MazeError of one line."""

from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from mazegen.config.reader import Config
from mazegen.errors import MazeError
from tests.mazegen.config.test_config import CLEAN


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def damaged(clean):
    """Any bytes, or a clean file with a few stretches replaced."""
    def apply(edits):
        data = clean.encode()
        for start, length, patch in edits:
            data = data[:start] + patch + data[start + length:]
        return data

    patches = st.binary(max_size=3) | st.text(
        "\n\r\t #=,.()'\"-019afNE", max_size=3).map(str.encode)
    return st.binary() | st.lists(st.tuples(
        st.integers(0, len(clean)), st.integers(0, 4), patches),
        max_size=4).map(apply)


def parsed(parser, *arguments):
    try:
        return parser(*arguments)
    except MazeError as error:
        assert str(error).startswith("file") and "\n" not in str(error)
        return None


@given(damaged(CLEAN))
def test_config(data):
    Path("file").write_bytes(data)
    if config := parsed(Config, "file", lambda warning: None):
        assert config.values["OUTPUT_FILE"] and config.generator.width >= 1
