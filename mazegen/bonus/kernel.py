"""Whether the bonus may use the C kernel, which copies some of its files."""

from mazegen import engine

COPIED_FILES = (
    "bonus/algorithms/kruskal.py", "bonus/graphs/square_search.py",
    "bonus/graphs/union_find.py",
)

_IS_COPIED = hasattr(engine, "kernel") and engine.is_copied(COPIED_FILES)


def kernel_is_used(cells: int) -> bool:
    """Tell whether the kernel does Kruskal's algorithm and the searches."""
    return engine.uses_kernel(cells) and _IS_COPIED
