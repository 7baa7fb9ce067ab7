"""A picture for a slide: one to four searches, with captions and a legend."""

from collections.abc import Sequence

from PIL import Image

from gfx.bonus.export.bitmap_text import write
from gfx.bonus.export.legend import legend, meanings_of
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.raster import MARGIN, image_of, palette_bytes, png_file
from gfx.bonus.export.slide_layout import SLIDE_WIDTH, Layout, layout_for
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Chart
from gfx.bonus.watch import race
from gfx.bonus.watch.playback import Moment
from gfx.geometry import Point
from gfx.scene import font
from gfx.scene.picture import SMALLEST_PITCH_WITHOUT_RINGS, paint_ring
from mazegen import Search
from mazegen.progress import Progress, ignore, portion

_LONGEST_NAME = 32
_LEGEND_DOT = 3
# Between tiny cells, bright walls would outshine the colours of the search.
_TINY_WALL_STRENGTH = 0.25


def png(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a PNG of the finished searches of a page."""
    chart = chart_of(page.maze)
    slide = Slide(chart, page.searches, options, is_moving=False)
    share = 0.9 / len(page.searches)
    for number, found in enumerate(page.searches):
        part = portion(progress, number * share, (number + 1) * share)
        moment = race.finish(chart, found, portion(part, 0, 0.5))
        slide.show(number, moment, portion(part, 0.5, 1))
    return png_file(slide.image, page.maze)


class Slide:
    """A picture with a panel for each search, and the legend under them.

    Attributes:
        image: The picture as it is now. Its pixel values are tiles.
    """

    def __init__(self, chart: Chart, searches: Sequence[Search],
                 options: ExportOptions, is_moving: bool) -> None:
        """Draw the parts that never change. A GIF's slide ``is_moving``."""
        self._options, self._is_moving = options, is_moving
        self._meanings = meanings_of(searches, is_moving)
        # A GIF has too many frames to show every wall of a large tiling.
        least_pitch = 2 if is_moving else chart.least_pitch
        self._layout = layout = layout_for(
            chart.size, [_shortened(found.solver) for found in searches],
            [race.figures(found, len(found.visited)) for found in searches],
            Scale(least_pitch, 1, options.wall_percent),
            lambda layout: self._legend(layout).height + MARGIN)
        (width, height), key = layout.size, self._legend(layout)
        whole_width = max(width, key.width + 4 * MARGIN)
        self._indent = (whole_width - width) // 2
        self.image = Image.new(
            "P", (whole_width, height + MARGIN + key.height), Tile.BLANK)
        self._is_tiny = layout.scale.pitch < SMALLEST_PITCH_WITHOUT_RINGS
        self.image.putpalette(palette_bytes(
            options.colours, _TINY_WALL_STRENGTH if self._is_tiny else 1))
        self.image.paste(key, ((whole_width - key.width) // 2,
                               height + MARGIN // 2))
        if layout.has_titles:
            for number, name in enumerate(layout.names):
                self._write(number, name, name, MARGIN, layout.title_dot)

    def show(self, number: int, moment: Moment, progress: Progress = ignore,
             is_search: bool = True) -> None:
        """Draw a moment in a panel. Only a search has a solver's name."""
        layout = self._layout
        (left, top), (width, height) = self._corner(number), layout.panel_size
        scene = moment.scene()
        maze = image_of(scene, layout.scale, self._options, progress,
                        in_bands=not self._is_moving)
        if self._is_tiny:
            for mark in scene.marks:
                _draw_ring(maze, layout.scale.centre(mark.place), mark.tile)
        self.image.paste(maze, (left + (width - maze.width) // 2,
                                top + layout.maze_top))
        self.image.paste(Tile.BLANK, (left, top + layout.caption_top,
                                      left + width, top + height))
        caption = moment.caption()
        if is_search:
            caption = layout.caption(number, caption)
        last_caption = layout.caption(number, layout.figures[number])
        self._write(number, caption, last_caption, layout.caption_top,
                    layout.dot)

    def _corner(self, number: int) -> Point:
        """Return a panel's top left pixel. The legend may be the wider."""
        left, top = self._layout.corner(number)
        return left + self._indent, top

    def _write(self, number: int, text: str, longest: str, down: int,
               dot: int) -> None:
        """Write a line in a panel, so many pixels ``down`` from its top.

        It starts where the ``longest`` text starts when that is centred, so a
        caption that grows does not move.
        """
        left, top = self._corner(number)
        length = max(font.width(text), font.width(longest)) * dot
        left += (self._layout.panel_size[0] - length) // 2
        write(self.image, text, (left, top + down), dot)

    def _legend(self, layout: Layout) -> Image.Image:
        """Return the legend that goes under the panels of a layout."""
        dot = min(layout.dot, _LEGEND_DOT * layout.zoom)
        room = SLIDE_WIDTH * layout.zoom - 4 * MARGIN
        return legend(self._meanings, room, dot)


def _draw_ring(maze: Image.Image, centre: Point, tile: int) -> None:
    """Draw the window's ring round a mark that is too small to be found."""
    # The image has a margin, so this square has the mark in its middle.
    (left, top), side = centre, 2 * MARGIN
    square = maze.crop((left, top, left + side, top + side))
    pixels = square.tobytes()
    rows = [bytearray(pixels[start:start + side])
            for start in range(0, len(pixels), side)]
    paint_ring(rows, (MARGIN, MARGIN), tile)
    maze.paste(Image.frombytes("P", square.size, b"".join(rows)), centre)


def _shortened(name: str) -> str:
    """Return a solver's name, without its middle if it is very long."""
    if len(name) <= _LONGEST_NAME:
        return name
    half = _LONGEST_NAME // 2 - 2
    return f"{name[:half]}...{name[-half:]}"
