"""Finding the plug-in files among the paths that ``--plugin`` names."""

import os
from collections.abc import Callable, Iterator, Sequence

from mazegen.bonus.files import note_input
from mazegen.errors import MazeError


def files_in(paths: Sequence[str], warn: Callable[[str], None]) -> list[str]:
    """Replace each folder among some paths with the plug-ins in it.

    One warning names everything else that is in the folders.

    Raises:
        MazeError: A path does not exist, or is a folder with no plug-in.
    """
    files, others = [], []
    for path in paths:
        if not os.path.exists(path):
            raise MazeError(f"cannot read {path}: there is no such file or "
                            "folder")
        if not os.path.isdir(path):
            files.append(path)
            continue
        contents = list(_contents(path))
        if not any(map(_is_plugin, contents)):
            raise MazeError(f"the folder {path} has no .py file")
        for each in contents:
            if _is_plugin(each):
                files.append(each)
            else:
                others.append(each)
    if others:
        warn(f"these are not loaded as plug-ins: {', '.join(others)}")
    for file in files:  # For marks, only another process reads them.
        note_input(file)
    return files


def _contents(folder: str) -> Iterator[str]:
    """Yield the paths of the files in a folder and its subfolders, in order.

    A subfolder that is not entered is yielded in place of its files.
    """
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        yield folder
        return
    for name in names:
        path = os.path.join(folder, name)
        if name == "__pycache__":  # Python makes this folder itself.
            continue
        # A hidden folder, such as .git, holds no student's work. A link to a
        # folder could lead in a circle.
        if os.path.isdir(path) and not (name.startswith(".")
                                        or os.path.islink(path)):
            yield from _contents(path)
        else:
            yield path


def _is_plugin(path: str) -> bool:
    """Tell whether a file that was found in a folder should be loaded."""
    name = os.path.basename(path)
    return name.lower().endswith(".py") and not name.startswith(("_", "."))
