"""The rules of a maze, checked on its file with no code from the product."""

import re
from collections import deque

import networkx

MOVES = {"N": (0, -1, 1), "E": (1, 0, 2), "S": (0, 1, 4), "W": (-1, 0, 8)}
FORTY_TWO = ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"]
EXAMPLE = "953b\nabc2\nc47e\n\n0,0\n3,2\nEESES\n"


def cells_of(picture, left, top):
    return {(left + x, top + y) for y, row in enumerate(picture)
            for x, mark in enumerate(row) if mark == "#"}


def ways_in(grid):
    """Each cell's neighbours, through passages that both say are open."""
    bits = {(x, y): value for y, row in enumerate(grid)
            for x, value in enumerate(row)}
    claimed = {(x, y): [(x + dx, y + dy) for dx, dy, bit in MOVES.values()
                        if not value & bit] for (x, y), value in bits.items()}
    return {cell: [other for other in ways if cell in claimed.get(other, ())]
            for cell, ways in claimed.items()}


def distances_in(ways, start):
    found, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in ways[cell]:
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


class MazeFile:
    def __init__(self, text):
        parts = re.fullmatch(
            r"((?:[0-9a-f]+\n)+)\n(\d+),(\d+)\n(\d+),(\d+)\n([NESW]+)\n", text)
        assert parts, "not the output format"
        rows = parts[1].split()
        self.width, self.height = len(rows[0]), len(rows)
        assert {len(row) for row in rows} == {self.width}
        self.bits = {(x, y): int(digit, 16) for y, row in enumerate(rows)
                     for x, digit in enumerate(row)}
        self.entry = int(parts[2]), int(parts[3])
        self.exit = int(parts[4]), int(parts[5])
        self.path = parts[6]
        self.closed = {cell for cell, bits in self.bits.items() if bits == 15}
        self.ways = {
            (x, y): [(x + dx, y + dy) for dx, dy, bit in MOVES.values()
                     if not bits & bit] for (x, y), bits in self.bits.items()}

    def distances(self):
        return distances_in(self.ways, self.entry)

    def walk(self):
        cells = [self.entry]
        for letter in self.path:
            dx, dy, _ = MOVES[letter]
            cells.append((cells[-1][0] + dx, cells[-1][1] + dy))
        return cells

    def loops(self):
        passages = sum(map(len, self.ways.values())) // 2
        return passages - (len(self.bits) - len(self.closed)) + 1

    def dead_ends(self):
        def room_around(x, y):
            return sum(self.bits.get((x + dx, y + dy), 15) != 15
                       for dx, dy, _ in MOVES.values())
        return [cell for cell, ways in self.ways.items()
                if len(ways) == 1 and room_around(*cell) > 1]

    def open_blocks(self):
        return [
            (left, top)
            for left in range(self.width - 2) for top in range(self.height - 2)
            if all(not self.bits[left + a, top + b] & 2
                   and not self.bits[left + b, top + a] & 4
                   for a in range(2) for b in range(3))]

    def effort(self):
        turns = sum(a != b for a, b in zip(self.path, self.path[1:]))
        forks = sum(len(self.ways[cell]) > 2 for cell in self.walk()[1:-1])
        return len(self.path) + turns + forks

    def decoys(self):
        graph, path = networkx.Graph(self.ways), set(self.walk())
        far = networkx.multi_source_dijkstra_path_length(graph, path)
        deep = {cell for part in networkx.connected_components(
            graph.subgraph(set(far) - path))
            if max(map(far.get, part)) >= 10 for cell in part}
        return sum(other in deep for cell in path for other in graph[cell])

    def beyond_edge(self):
        """The closed cells that are joined to the outside of the grid."""
        around = {(x, y) for x in range(-1, self.width + 1)
                  for y in range(-1, self.height + 1)
                  if self.bits.get((x, y), 15) == 15}
        return set(distances_in({(x, y): around & {
            (x + dx, y + dy) for dx, dy, _ in MOVES.values()}
            for x, y in around}, (-1, -1)))

    def edge(self):
        return set(self.bits) - self.closed & {
            (x + dx, y + dy) for x, y in self.beyond_edge()
            for dx, dy, _ in MOVES.values()}

    def check(self, perfect, outside=frozenset()):
        for cell, ways in self.ways.items():
            for other in ways:
                assert other in self.bits, f"open border at {cell}"
                assert cell in self.ways[other], f"disputed wall at {cell}"
        distances = self.distances()
        assert set(distances) == set(self.bits) - self.closed, "cut off"
        assert not self.open_blocks(), "open 3x3"
        walk = self.walk()
        assert all(b in self.ways[a] for a, b in zip(walk, walk[1:])), "wall"
        assert walk[-1] == self.exit != self.entry, "wrong end"
        assert len(self.path) == distances[self.exit], "not shortest"
        if perfect:
            assert self.loops() == 0, "loop"
        else:
            right, bottom = self.width - 1, self.height - 1
            assert not self.closed - outside & {
                (0, 0), (right, 0), (0, bottom), (right, bottom),
                (self.width // 2, self.height // 2)}, "closed corner or centre"
            assert self.loops() >= 2, "too few loops"
            assert not self.dead_ends(), "dead end"
        return self

    def board(self, show_path=False, solid=True):
        """Rows of # wall, space, 4 pattern, . path, S entry and E exit.

        Only the menu draws walls between the cells of the pattern.
        """
        rows = [["#"] * (2 * self.width + 1)
                for _ in range(2 * self.height + 1)]
        for (x, y), ways in self.ways.items():
            rows[2 * y + 1][2 * x + 1] = " " if ways else "4"
            for x2, y2 in ways:
                rows[y + y2 + 1][x + x2 + 1] = " "
        for x, y in self.closed if solid else ():
            for dx, dy in (1, 0), (0, 1), (1, 1):
                if {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= self.closed:
                    rows[2 * y + 1 + dy][2 * x + 1 + dx] = "4"
        walk = self.walk() if show_path else []
        for (x1, y1), (x2, y2) in zip(walk, walk[1:]):
            rows[y1 + y2 + 1][x1 + x2 + 1] = "."
            rows[2 * y2 + 1][2 * x2 + 1] = "."
        for (x, y), mark in (self.entry, "S"), (self.exit, "E"):
            rows[2 * y + 1][2 * x + 1] = mark
        return ["".join(row) for row in rows]


def check_arcade(text):
    """Check the rules of an arcade board; return the cells of its house."""
    file = MazeFile(text).check(perfect=False)
    width, height = file.width, file.height
    assert not file.closed
    for (x, y), ways in file.ways.items():
        assert {(width - 1 - a, b) for a, b in ways} == set(
            file.ways[width - 1 - x, y]), "not mirrored"
    columns = [x for x in range(width) if abs(2 * x + 1 - width) < 4]
    top = height // 2 - 1
    house = {(x, y) for x in columns for y in (top, top + 1)}
    passages = {(a, b) for a in house for b in file.ways[a]}
    assert {each for each in passages if each[1] not in house} == {
        ((x, top), (x, top - 1)) for x in columns[1:-1]}, "wrong door"
    assert len(passages) == 6 * len(columns) - 4 + len(columns) - 2, "no room"
    graph = networkx.Graph([(a, b) for a, ways in file.ways.items()
                            for b in ways if not house & {a, b}])
    assert len(graph) == width * height - len(house)
    assert networkx.is_connected(graph), "cut off"
    assert not networkx.has_bridges(graph), "chokepoint or dead end"
    for x, y in graph:
        ring = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)
        assert not all(map(graph.has_edge, ring, ring[1:])), "open 2x2"
    runs = graph.subgraph(cell for cell in graph if graph.degree(cell) == 2)
    assert max(map(len, networkx.connected_components(runs))) <= 8, "long run"
    return house
