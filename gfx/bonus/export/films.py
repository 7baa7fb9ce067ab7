"""The frames of a GIF: the generation and the path, or solvers at work."""

from collections.abc import Iterator, Sequence

from PIL.Image import Image

from gfx.bonus.export.gif_file import FRAME_MILLISECONDS, gif_file
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.raster import image_of, scale_for
from gfx.bonus.export.slides import Slide
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.scene import Chart
from gfx.bonus.watch import race
from gfx.bonus.watch.animation import generation, growing_path
from gfx.bonus.watch.playback import Act, filmed
from mazegen import Search
from mazegen.progress import Progress, ignore, portion

_FRAME_SECONDS = FRAME_MILLISECONDS / 1000


def gif(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a GIF of the maze being generated, and then of its path.

    A loaded maze has no generation to show. If there are solvers, their
    searches take the place of the path.
    """
    chart, opening = chart_of(page.maze), []
    if page.spec and not options.solvers_are_named:
        opening.append(generation(chart, page.spec, portion(progress, 0, 0.2)))
    progress = portion(progress, 0.2, 1)
    if page.searches:
        frames = _race(chart, opening, page.searches, options, progress)
    else:
        frames = _path(chart, opening, options, progress)
    return gif_file(frames, page.maze)


def _path(chart: Chart, opening: Sequence[Act], options: ExportOptions,
          progress: Progress) -> Iterator[Image]:
    """Yield the frames of the opening acts, and then those of the path."""
    scale = scale_for(chart, options, (2, 20), 1000)
    moments = filmed([*opening, growing_path(chart, chart.maze.letters)],
                     _FRAME_SECONDS)
    for number, moment in enumerate(moments):
        progress(number / len(moments))
        yield image_of(moment.scene(), scale, options, ignore, in_bands=False)


def _race(chart: Chart, opening: Sequence[Act], searches: Sequence[Search],
          options: ExportOptions, progress: Progress) -> Iterator[Image]:
    """Yield the frames of the opening acts, and then those of the searches."""
    slide = Slide(chart, searches, options, is_moving=True)
    before = filmed(opening, _FRAME_SECONDS) if opening else []
    lanes = [before + lane for lane in race.lanes(
        chart, searches, _FRAME_SECONDS, portion(progress, 0, 0.1))]
    count = max(map(len, lanes))
    for frame in range(count):
        progress(0.1 + 0.9 * frame / count)
        for number, lane in enumerate(lanes):
            # A lane that has ended, or has not moved on, stays as it is.
            if frame < len(lane) and (frame == 0
                                      or lane[frame] != lane[frame - 1]):
                slide.show(number, lane[frame], is_search=frame >= len(before))
        yield slide.image.copy()
