"""Where the mazes and the words of a race stand, so that they fit a slide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gfx.bonus.export.raster import MARGIN
from gfx.bonus.scene.scale import Scale
from gfx.geometry import Point, Size
from gfx.scene import font

SLIDE_WIDTH, SLIDE_HEIGHT = 1920, 1080

_LARGEST_PITCH = 64
_LARGEST_DOT, _COMFORTABLE_DOT = 4, 3
# The mazes stand in one row, unless more rows make them this much larger.
_WORTH_MORE_ROWS = 1.15


@dataclass(frozen=True)
class Layout:
    """A grid of panels. Each panel has a maze, and a caption under it.

    Attributes:
        cells: The size of the maze's chart.
        names: The solver's name for each panel.
        figures: The last figures of each solver, which are its longest.
        columns: The number of panels in a row.
        scale: The scale of the mazes.
    """

    cells: Size
    names: Sequence[str]
    figures: Sequence[str]
    columns: int
    scale: Scale

    @property
    def rows(self) -> int:
        """The number of rows of panels."""
        return len(self.names) // self.columns

    @property
    def has_titles(self) -> bool:
        """Whether the names stand above the mazes, and not in the captions.

        A row of several mazes has little width, but height to spare.
        """
        return self.rows == 1 and self.columns > 1

    def caption(self, number: int, figures: str) -> str:
        """Return the line under one of the mazes."""
        if self.has_titles:
            return figures
        return f"{self.names[number]}: {figures}"

    @property
    def maze_size(self) -> Size:
        """The size of a maze in pixels, with its margins."""
        return self.scale.whole(self.cells).inset(-MARGIN).size

    @property
    def zoom(self) -> int:
        """About how many slides wide the mazes are. The words grow as much."""
        return max(1, round(self.maze_size[0] * self.columns / SLIDE_WIDTH))

    @property
    def dot(self) -> int:
        """The pixels for a dot of the font.

        A caption is no wider than its maze, unless it would then be hard to
        read and the slide has room for more.
        """
        under_maze = (self.maze_size[0] - 2 * MARGIN) // self._longest_line
        room = SLIDE_WIDTH * self.zoom // self.columns - 3 * MARGIN
        least = min(_COMFORTABLE_DOT * self.zoom, room // self._longest_line)
        return max(1, least, min(under_maze, _LARGEST_DOT * self.zoom))

    @property
    def title_dot(self) -> int:
        """The pixels for a dot of a title, which is larger if it fits."""
        room = self._panel_width - 2 * MARGIN
        return min(self.dot * 3 // 2, room // max(map(font.width, self.names)))

    @property
    def maze_top(self) -> int:
        """How far down in its panel a maze's margin starts."""
        if not self.has_titles:
            return 0
        return MARGIN + font.HEIGHT * self.title_dot

    @property
    def caption_top(self) -> int:
        """How far down in its panel a caption starts."""
        return self.maze_top + self.maze_size[1]

    @property
    def panel_size(self) -> Size:
        """The width and the height of a panel."""
        # A caption must be nearer to its own maze than to the one below.
        gap = 3 if self.rows == 1 else 7
        return (self._panel_width,
                self.caption_top + (font.HEIGHT + gap) * self.dot)

    @property
    def size(self) -> Size:
        """The width and the height of all the panels together."""
        width, height = self.panel_size
        return width * self.columns, height * self.rows

    def corner(self, number: int) -> Point:
        """Return the top left pixel of a panel."""
        row, column = divmod(number, self.columns)
        width, height = self.panel_size
        return column * width, row * height

    @property
    def _panel_width(self) -> int:
        """The width of a maze, or of its caption if that is wider."""
        return max(self.maze_size[0],
                   self._longest_line * self.dot + 3 * MARGIN)

    @property
    def _longest_line(self) -> int:
        """The length of the longest caption or name, in dots."""
        captions = [self.caption(number, figures)
                    for number, figures in enumerate(self.figures)]
        return max(map(font.width, [*captions, *self.names]))


def layout_for(cells: Size, names: Sequence[str], figures: Sequence[str],
               smallest: Scale, legend_height: Callable[[Layout], int]
               ) -> Layout:
    """Return the layout with the largest mazes that fits a slide.

    Mazes that do not fit even at the ``smallest`` scale keep that scale, and
    make a picture that is larger than a slide.
    """
    def overflow(layout: Layout) -> float:
        width, height = layout.size
        return max(width / SLIDE_WIDTH,
                   (height + legend_height(layout)) / SLIDE_HEIGHT)

    def largest(columns: int) -> Layout:
        most = min(_LARGEST_PITCH, SLIDE_WIDTH // columns // cells[0],
                   SLIDE_HEIGHT // cells[1])
        for pitch in range(most, smallest.pitch, -1):
            layout = Layout(cells, names, figures, columns,
                            replace(smallest, pitch=pitch))
            if overflow(layout) <= 1:
                return layout
        return Layout(cells, names, figures, columns, smallest)

    def merit(layout: Layout) -> float:
        pitch_on_slide = layout.scale.pitch / max(1, overflow(layout))
        return pitch_on_slide * (_WORTH_MORE_ROWS if layout.rows == 1 else 1)

    count = len(names)
    return max((largest(columns) for columns in range(1, count + 1)
                if count % columns == 0), key=merit)
