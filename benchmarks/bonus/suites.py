"""The suites of the bonus, by name.

``engine`` and ``window`` run the plain suite of that name, and add to it.
"""

from benchmarks.bonus import (
    arcade, engine, exports, kernel, keys, lessons, painter, play, puzzles,
    readers, solvers, teaching, tiling_screen, tilings, window,
)

SUITES = {
    "engine": engine.run,
    "window": window.run,
    "first-key": window.run_first_key,
    "board": window.run_board,
    "kernel": kernel.run,
    "solvers": solvers.run,
    "painter": painter.run,
    "play": play.run,
    "puzzles": puzzles.run,
    "readers": readers.run,
    "teaching": teaching.run,
    "arcade": arcade.run,
    "tilings": tilings.run,
    "exports": exports.run,
    "books": puzzles.run_books,
    "lessons": lessons.run,
    "levels": teaching.run_levels,
    "tiling-screen": tiling_screen.run,
}
SLOW_SUITES = {
    "largest": engine.run_largest,
    "keys": keys.run,
    "tiling-keys": tiling_screen.run_largest,
}
