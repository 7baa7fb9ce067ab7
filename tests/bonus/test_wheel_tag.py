"""A wheel that has the kernel gets a tag that pip accepts."""

import os
import subprocess
import sys

import pytest

from tests.bonus.support.engines import need_kernel
from tests.conftest import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="this needs Linux")
@pytest.mark.parametrize("host, tag", [
    ("macosx-14.5-arm64", "macosx_14_0_arm64"),
    ("linux-x86_64", "linux_x86_64")])
def test_the_tag(tmp_path, host, tag):
    need_kernel()  # A compiler may be installed, and still not work.
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d",
         tmp_path], cwd=ROOT, check=True,
        env={**os.environ, "_PYTHON_HOST_PLATFORM": host, "MAZEGEN_PURE": ""})
    wheel, = tmp_path.iterdir()
    assert wheel.name.endswith(f"-cp310-abi3-{tag}.whl")
