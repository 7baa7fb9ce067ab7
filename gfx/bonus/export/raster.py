"""A scene as an image or a PNG, in the colours of the window."""

import io
from itertools import chain
from typing import TYPE_CHECKING

from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Colours, palette
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Chart, Scene, render
from mazegen import Maze
from mazegen.bonus.graphs.describing import extras
from mazegen.bonus.readers.pictures import images, stamps
from mazegen.progress import Progress, portion

if TYPE_CHECKING:
    from PIL.Image import Image

MARGIN = 16
"""The empty pixels on each side of a maze."""

_PIXELS_A_BAND = 2**20


def png(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a PNG of the maze."""
    chart = chart_of(page.maze)
    path = chart.stored_path() if options.show_path else None
    return png_of_scene(Scene.of(chart, path), options, progress)


def png_of_scene(scene: Scene, options: ExportOptions,
                 progress: Progress) -> bytes:
    """Return a PNG of a whole scene, including its layers and marks."""
    chart = scene.chart
    scale = scale_for(chart, options, (chart.least_pitch, 32), 4096)
    return png_file(image_of(scene, scale, options, portion(progress, 0, 0.5)),
                    chart.maze)


def png_file(image: "Image", maze: Maze, dots_an_inch: int = 0) -> bytes:
    """Return an image as a PNG that carries its maze in a stamp."""
    from PIL.PngImagePlugin import PngInfo

    file, chunks = io.BytesIO(), PngInfo()
    chunks.add_text(stamps.KEY, stamp_of(image, maze).decode())
    image.save(file, "PNG", pnginfo=chunks,
               dpi=(dots_an_inch, dots_an_inch) if dots_an_inch else None)
    return file.getvalue()


def stamp_of(image: "Image", maze: Maze) -> bytes:
    """Return a picture's stamp, unless it is too large to be read again."""
    if image.width * image.height > images.MOST_PIXELS:
        return b""
    return stamps.make(image, stamps.Stamp(maze.to_text(), extras(maze)))


def scale_for(chart: Chart, options: ExportOptions, pitches: tuple[int, int],
              wished_side: int) -> Scale:
    """Return the scale for a picture, between the two ``pitches``."""
    pitch = wished_side // max(chart.size)
    return Scale(max(pitches[0], min(pitches[1], pitch)), 1,
                 options.wall_percent)


def image_of(scene: Scene, scale: Scale, options: ExportOptions,
             progress: Progress, in_bands: bool = True) -> "Image":
    """Return a scene as an image whose pixel values are tiles.

    Drawing it in bands takes less memory. Drawing it at once is faster for
    the frames of an animation, because the chart can then keep its walls.
    """
    from PIL import Image  # Pillow is optional.

    whole = scale.whole(scene.chart.size).inset(-MARGIN)
    image = Image.new("P", whole.size)
    band_height = _PIXELS_A_BAND // whole.width if in_bands else whole.height
    for top in range(0, whole.height, band_height):
        band = whole._replace(top=whole.top + top,
                              height=band_height).within(whole)
        image.paste(Image.frombytes(
            "P", band.size, b"".join(render(scene, scale, band))), (0, top))
        progress(top / whole.height)
    image.putpalette(palette_bytes(options.colours))
    return image


def palette_bytes(colours: Colours, wall_strength: float = 1) -> bytes:
    """Return the red, the green and the blue of every tile, for Pillow."""
    return bytes(chain.from_iterable(
        look.rgb for look in palette(colours, wall_strength)))
