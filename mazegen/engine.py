"""The choice between the engine's Python and its optional C kernel.

The kernel, ``_kernel.c``, does the hottest loops with the same results. It is
used if it has been compiled, unless the environment has ``MAZEGEN_PURE=1``.
"""

import os
from contextlib import suppress

compiled = False
"""Whether ``kernel`` may be used."""

if os.environ.get("MAZEGEN_PURE", "") in ("", "0"):
    with suppress(ImportError):
        import mazegen._kernel as _kernel
        kernel, compiled = _kernel, True
