"""PNG and GIF, in the colours of the window. Pillow only encodes them."""

import io
from itertools import chain, count
from typing import TYPE_CHECKING

from gfx.animation import story
from gfx.board import Board, Sketch, Tile, ViewState, draw_board
from gfx.palette import colours
from gfx.scale import Scale, scanlines
from mazegen import Maze
from mazegen.progress import Progress, ignore

if TYPE_CHECKING:
    from PIL.Image import Image

_MARGIN = 16
_FRAME_MILLISECONDS = 60
_LAST_FRAME_MILLISECONDS = 2500


def png(maze: Maze, view: ViewState, progress: Progress) -> bytes:
    """Return a PNG of the board."""
    scale = _scale(maze, largest_pitch=32, wished_side=4096)
    file = io.BytesIO()
    _picture(maze, draw_board(maze, view), scale, view).save(file, "PNG")
    return file.getvalue()


def gif(maze: Maze, view: ViewState, progress: Progress) -> bytes:
    """Return a GIF of the generation and then the path."""
    scale = _scale(maze, largest_pitch=20, wished_side=1000)
    animation = story(maze, view.spec, ignore)
    seconds = sum(act.seconds for act in animation.acts)
    pictures = {act.sketch: _picture(maze, act.sketch.board(), scale, view)
                for act in animation.acts}
    frames = []
    for milliseconds in count(0, _FRAME_MILLISECONDS):
        if (frame := animation.frame(milliseconds / 1000)) is None:
            break
        frames.append(pictures[frame.sketch].point(list(frame.shown_as)))
        progress(milliseconds / 1000 / seconds)
    solved = Sketch(maze, [Tile.PATH]).board()
    frames.append(_picture(maze, solved, scale, view))
    durations = [_FRAME_MILLISECONDS] * (len(frames) - 1)
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:],
                   duration=[*durations, _LAST_FRAME_MILLISECONDS], loop=0,
                   optimize=False)
    return file.getvalue()


def _scale(maze: Maze, largest_pitch: int, wished_side: int) -> Scale:
    """Return the scale for a picture that shows every wall."""
    pitch = wished_side // max(maze.width, maze.height)
    return Scale(max(2, min(largest_pitch, pitch)))


def _picture(maze: Maze, board: Board, scale: Scale,
             view: ViewState) -> "Image":
    """Return a board as an image whose pixel values are tiles."""
    from PIL import Image

    width, height = scale.extent(maze.width), scale.extent(maze.height)
    size = width + 2 * _MARGIN, height + 2 * _MARGIN
    side = bytes([Tile.CORRIDOR]) * _MARGIN
    pixels = bytearray(side * size[0])
    for line, repeat in scanlines(board, scale, range(width), range(height)):
        pixels += (side + line + side) * repeat
    pixels += side * size[0]
    image = Image.frombytes("P", size, pixels)
    image.putpalette(bytes(chain.from_iterable(colours(view))))
    return image
