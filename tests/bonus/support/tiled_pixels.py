"""Reading a maze of another tiling back from a picture, with own geometry."""

import json
from cmath import phase, rect
from collections import Counter
from math import sqrt, tau

from tests.support.pixels import box_of, colour_name

TILINGS = "hex", "triangle", "round", "weave"


class TiledFile:
    """What a JSON file says, and where its cells lie."""

    def __init__(self, text):
        self.text, data = text, json.loads(text)
        self.tiling, self.entry, self.exit = (
            data["tiling"], tuple(data["entry"]), tuple(data["exit"]))
        self.cells = set(map(tuple, data["cells"]))
        self.path = list(map(tuple, data["path"]))
        self.passages = {frozenset(map(tuple, pair))
                         for pair in data["passages"]}
        self.rows = Counter(y for _, y in self.cells)

    def centre(self, cell):
        x, y = cell
        if self.tiling == "hex":
            return complex(x + y % 2 / 2, y * sqrt(3) / 2)
        if self.tiling == "triangle":
            return complex(x * sqrt(3) / 2, 1.5 * y - (x + y) % 2 / 2)
        if self.tiling == "round":
            return rect(y and y + 0.5, tau * ((x + 0.5) / self.rows[y] - 0.25))
        return complex(x, y)

    def touching(self):
        """Each pair of open cells that share a side."""
        for x, y in self.cells:
            if self.tiling != "round":
                others = [(x + dx, y + dy) for dx in (-1, 0, 1)
                          for dy in (0, 1) if abs(abs(self.centre(
                              (x + dx, y + dy)) - self.centre((x, y))) - 1)
                          < 0.01]
            else:
                others = [((x + 1) % self.rows[y], y), (
                    x * self.rows[y - 1] // self.rows[y], y - 1)] if y else []
            yield from (((x, y), other) for other in others
                        if other in self.cells)

    def ways(self, cell):
        return [other for pair in self.passages if cell in pair
                for other in pair - {cell}]

    def locator(self, image):
        """A function from a point to its pixel, found from the two ends."""
        boxes = box_of(image, "magenta"), box_of(image, "red")
        if not all(boxes):
            return None
        first, last = (complex(left + right, top + bottom) / 2
                       for left, top, right, bottom in boxes)
        start = self.centre(self.entry)
        size = (last - first) / (self.centre(self.exit) - start)
        if abs(size.imag) > 0.03 * size.real:
            return None

        def pixel(point):
            at = first + (point - start) * size.real
            return int(at.real), int(at.imag)

        return pixel

    def is_shown(self, image, with_path=False):
        """Whether the walls, and the path, that are in view are the file's."""
        if not (pixel := self.locator(image)):
            return False
        seen = 0
        for cell, other in self.touching():
            start, end = self.centre(cell), self.centre(other)
            line = [pixel(start + (end - start) * part / 60)
                    for part in range(61)]
            if not all(0 <= x < image.width and 0 <= y < image.height
                       for x, y in (line[0], line[-1])):
                continue
            seen += 1
            is_open = {cell, other} in self.passages
            if any(min(image.getpixel(at)) > 140 for at in line) == is_open:
                return False
            is_cyan = colour_name(image.getpixel(line[30])) == "cyan"
            if self.tiling != "round" and is_open and is_cyan != (
                    with_path and any({cell, other} == set(pair) for pair
                                      in zip(self.path, self.path[1:]))):
                return False
        return seen > len(self.cells) // 3 and with_path == bool(
            box_of(image, "cyan"))


def keys_along(file):
    """Arrows along the path, with Tab and Space where none fits well."""
    from gfx.bonus.scene.charts import chart_of
    from gfx.bonus.tilings.tiling_walk import TilingWalk
    from mazegen import Maze

    # This walk only tells where the pointer is, as a player would see it.
    walk = TilingWalk(chart_of(Maze.from_text(file.text)), file.entry, float)
    while walk.cell != file.exit:
        goal = file.path[walk.steps + 1]
        offset = file.centre(goal) - file.centre(walk.cell)
        way = round(phase(offset * 1j) / tau * 4) % 4
        if abs(phase(offset * 1j / 1j ** way)) < 0.2:
            walk.steer(1j ** (way - 1))
            yield ("up", "right", "down", "left")[way]
        elif walk.ahead == goal:
            walk.run(False)
            yield "space"
        else:
            walk.turn(1)
            yield "tab"
