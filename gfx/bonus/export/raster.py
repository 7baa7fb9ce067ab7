"""PNG and GIF, in the colours of the window."""

import io
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Tile, palette
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Chart, Scene, render
from gfx.bonus.watch.animation import generation, growing_path, search
from gfx.bonus.watch.playback import Playback
from gfx.scene import font
from mazegen import Maze, solve
from mazegen.bonus.errors import counted
from mazegen.bonus.graphs.describing import extras
from mazegen.bonus.readers.pictures import images, stamps
from mazegen.bonus.solvers.solving import Search
from mazegen.progress import Progress, ignore, portion

if TYPE_CHECKING:
    from PIL.Image import Image

_MARGIN = 16
_MOST_PIXELS_A_DOT = 4
_INK_IF_SET = bytes.maketrans(b"#.", b"\xff\0")
_PIXELS_A_BAND = 2**20
_FRAME_MILLISECONDS = 60
_LAST_FRAME_MILLISECONDS = 2500


def png(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a PNG of the maze."""
    chart = chart_of(page.maze)
    path = chart.stored_path() if options.show_path else None
    return png_of_scene(Scene.of(chart, path), options, progress)


def png_of_scene(scene: Scene, options: ExportOptions,
                 progress: Progress) -> bytes:
    """Return a PNG of a whole scene, including its layers and marks."""
    scale = _scale(scene.chart, options, (scene.chart.least_pitch, 32), 4096)
    return png_file(_image(scene, scale, options, portion(progress, 0, 0.5)),
                    scene.chart.maze)


def png_file(image: "Image", maze: Maze, dots_an_inch: int = 0) -> bytes:
    """Return an image as a PNG that carries its maze in a stamp."""
    from PIL.PngImagePlugin import PngInfo

    file, chunks = io.BytesIO(), PngInfo()
    chunks.add_text(stamps.KEY, _stamp(image, maze).decode())
    image.save(file, "PNG", pnginfo=chunks,
               dpi=(dots_an_inch, dots_an_inch) if dots_an_inch else None)
    return file.getvalue()


def gif(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a GIF of the maze being generated, and then of its path.

    A loaded maze has no generation to show. If a solver was asked for, its
    search comes before the path.
    """
    chart = chart_of(page.maze)
    scale = _scale(chart, options, (2, 64 if options.solver else 20), 1000)
    if options.solver:
        found = solve(chart.maze, options.solver)
        acts = search(chart, found, partial(_caption, found), ignore)
    else:
        acts = [growing_path(chart, chart.maze.letters)]
    if page.spec and not options.search_only:
        acts.insert(0, generation(chart, page.spec,
                                  portion(progress, 0, 0.2)))
    playback = Playback(acts)
    count = int(playback.duration * 1000 / _FRAME_MILLISECONDS) + 2
    longest = acts[-1].caption_at(0)
    frames = []
    for number in range(count):
        frame = _image(playback.scene(), scale, options, portion(
            progress, *(0.2 + 0.7 * done / count
                        for done in (number, number + 1))))
        if options.solver:
            frame = _with_caption(frame, playback.caption(), longest)
        frames.append(frame)
        playback.advance(_FRAME_MILLISECONDS / 1000)
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:],
                   duration=[*[_FRAME_MILLISECONDS] * (count - 1),
                             _LAST_FRAME_MILLISECONDS], loop=0, optimize=False,
                   comment=_stamp(frames[-1], chart.maze))
    return file.getvalue()


def _caption(found: Search, cells: int, visits: int) -> str:
    """Return a solver's name and its visits, and at the end what it found."""
    words = f"{found.solver}: {counted(visits, 'visit')}"
    if visits < len(found.visited):
        return words
    if found.letters is None:
        return f"{words}, no way"
    return f"{words}, {counted(len(found.letters), 'step')}, cost {found.cost}"


def _with_caption(image: "Image", text: str, longest: str) -> "Image":
    """Return an image with a line of text under it.

    The size suits the ``longest`` text, so it is the same in every frame.
    """
    from PIL import Image

    dots = font.width(longest)
    dot = max(1, min(_MOST_PIXELS_A_DOT, (image.width - 2 * _MARGIN) // dots))
    width = max(image.width, dots * dot + 2 * _MARGIN)
    height = image.height + font.HEIGHT * dot + _MARGIN
    result = Image.new("P", (width, height), Tile.BLANK)
    result.putpalette(image.getpalette() or [])
    result.paste(image, ((width - image.width) // 2, 0))
    rows = font.render(text)
    ink = Image.frombytes("L", (len(rows[0]), len(rows)),
                          "".join(rows).encode().translate(_INK_IF_SET))
    ink = ink.resize((ink.width * dot, ink.height * dot),
                     Image.Resampling.NEAREST)
    result.paste(Tile.HEADING, ((width - dots * dot) // 2, image.height), ink)
    return result


def _stamp(image: "Image", maze: Maze) -> bytes:
    """Return a picture's stamp, unless it is too large to be read again."""
    if image.width * image.height > images.MOST_PIXELS:
        return b""
    return stamps.make(image, stamps.Stamp(maze.to_text(), extras(maze)))


def _scale(chart: Chart, options: ExportOptions, pitches: tuple[int, int],
           wished_side: int) -> Scale:
    """Return the scale for a picture, between the two ``pitches``."""
    pitch = wished_side // max(chart.size)
    return Scale(max(pitches[0], min(pitches[1], pitch)), 1,
                 options.wall_percent)


def _image(scene: Scene, scale: Scale, options: ExportOptions,
           progress: Progress) -> "Image":
    """Return a scene as an image whose pixel values are tiles."""
    from PIL import Image  # Pillow is optional.

    whole = scale.whole(scene.chart.size).inset(-_MARGIN)
    image = Image.new("P", whole.size)
    band_height = _PIXELS_A_BAND // whole.width
    for top in range(0, whole.height, band_height):
        band = whole._replace(top=whole.top + top,
                              height=band_height).within(whole)
        image.paste(Image.frombytes(
            "P", band.size, b"".join(render(scene, scale, band))), (0, top))
        progress(top / whole.height)
    image.putpalette(bytes(chain.from_iterable(
        look.rgb for look in palette(options.colours))))
    return image
