"""Add the C kernel to a wheel that is being built, if it can be compiled.

With ``MAZEGEN_PURE=1``, or without a working compiler, the wheel is pure
Python. It then makes the same mazes, but more slowly.
"""

import os
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension

SOURCE = "mazegen/bonus/kernel/_kernel.c"
MANUAL = "docs/bonus/library.md"


class KernelHook(BuildHookInterface):
    """The step that hatchling runs before it packs a wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Add the library's manual and the kernel, if the bonus is there."""
        if os.path.exists(MANUAL):
            build_data["force_include"][MANUAL] = "mazegen/docs/library.md"
        wants_pure = os.environ.get("MAZEGEN_PURE", "") not in ("", "0")
        if wants_pure or not os.path.exists(SOURCE):
            return
        self._folder = TemporaryDirectory()  # It goes when the build ends.
        kernel = Extension("mazegen.bonus.kernel._kernel", [SOURCE],
                           py_limited_api=True, optional=True)
        distribution = Distribution({"ext_modules": [kernel]})
        command = distribution.get_command_obj("build_ext")
        command.build_lib = command.build_temp = self._folder.name
        try:
            distribution.run_command("build_ext")
        except Exception:  # Even looking for a compiler can fail.
            return
        built = command.get_ext_fullpath(kernel.name)
        if version != "editable" and os.path.exists(built):
            build_data["force_include"][built] = (
                f"{os.path.dirname(SOURCE)}/{os.path.basename(built)}")
            build_data["pure_python"] = False
            # The tag says which Pythons and systems can load the kernel.
            wheel = distribution.get_command_obj("bdist_wheel")
            wheel.py_limited_api, wheel.bdist_dir = "cp310", self._folder.name
            wheel.ensure_finalized()
            build_data["tag"] = "-".join(wheel.get_tag())
