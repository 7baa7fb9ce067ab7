"""A book's margins, and the size of its ordinary letters."""

from typing import NamedTuple

from gfx.bonus.books.area import Area
from gfx.bonus.export.paper import MM, PAPERS

SMALL_PRINT = 7
"""The smallest letters that printers allow, in points."""

# Printers ask for a margin of 0.375 inch.
_LEAST_MARGIN, _MOST_MARGIN = 10 * MM, 15 * MM
# From so many pages on, print-on-demand needs this margin at the binding.
_INSIDE_MARGINS = {0: 9.6, 151: 12.7, 301: 15.9, 501: 19.1, 701: 22.3}


class Margins(NamedTuple):
    """The paper, the user's gutter and the number of pages of a book."""

    paper: tuple[float, float]
    gutter: float
    pages: int

    @property
    def letter_size(self) -> float:
        """The size that all others follow from. It shrinks with the paper."""
        return max(SMALL_PRINT, 10 * min(1, min(self.paper) / PAPERS["a4"][0]))

    def frame(self, page_number: int) -> Area:
        """Return what the margins leave of a page, counted from 1."""
        width, height = self.paper
        margin = max(_LEAST_MARGIN, min(min(self.paper) / 12, _MOST_MARGIN))
        needed = max(millimetres for least, millimetres
                     in _INSIDE_MARGINS.items() if self.pages >= least)
        inside = max(margin + self.gutter, needed * MM)
        # An odd page is bound on its left.
        return Area(inside if page_number % 2 else margin, margin,
                    width - margin - inside, height - 2 * margin)
