import os

import pytest

from mazegen import engine

# A file sets "pytestmark" to this if it tests work that the kernel can do.
both_engines = pytest.mark.usefixtures("either_engine")


def need_kernel():
    """Skip a test of the C kernel that cannot run, unless it is required."""
    give_up = pytest.fail if os.environ.get("REQUIRE_KERNEL") else pytest.skip
    if not hasattr(engine, "kernel"):
        give_up("the C kernel is not compiled: make install")
    if not engine.is_copied(engine.COPIED_FILES):
        give_up("the C kernel is not used, because its Python was edited")


@pytest.fixture(scope="module", params=["c", "python"])
def either_engine(request):
    """Run a test with the C kernel, and again with Python alone."""
    if request.param == "c":
        need_kernel()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "compiled", request.param == "c")
        # The kernel is tested on small mazes too, though users' never meet it.
        patch.setattr(engine, "MOST_PYTHON_CELLS", 0)
        patch.setenv("MAZEGEN_PURE", str(int(request.param == "python")))
        yield
