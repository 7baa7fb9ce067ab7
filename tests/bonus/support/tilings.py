"""The rules of the other tilings, with no code of the product.

Cells are neighbours here because of where they lie, not by a table of steps.
"""

import json
from fractions import Fraction
from functools import cache
from math import cos, dist, pi, sin, sqrt

import networkx


def rings(width, height):
    counts = [1, 6]
    while len(counts) <= min(width, height) // 2:
        counts.append(counts[-1] * round(2 * pi * len(counts) / counts[-1]))
    return counts


@cache
def centres(tiling, width, height):
    """Each cell's middle, in a picture in which neighbours are 1 apart."""
    if tiling == "round":
        counts = rings(width, height)
        return {(x, y): (len(counts) + radius * sin(angle),
                         len(counts) - radius * cos(angle))
                for y, count in enumerate(counts) for x in range(count)
                for radius, angle in [(y and y + 0.5,
                                       2 * pi * (x + 0.5) / count)]}
    return {(x, y): {
        "hex": (x + 0.5 + y % 2 / 2, (y + 2 / 3) * sqrt(3) / 2),
        "triangle": ((x + 1) * sqrt(3) / 2, 1.5 * y + 1 - (x + y) % 2 / 2),
    }.get(tiling, (x + 0.5, y + 0.5))
        for y in range(height) for x in range(width)}


@cache
def lattice(tiling, width, height):
    """The graph of all the cells that share a side."""
    places = centres(tiling, width, height)
    counts = rings(width, height)

    def touch(cell, other):
        if tiling != "round":
            return dist(places[cell], places[other]) < 1.01
        (x, y), (u, v) = cell, other
        if y == v:
            return (x - u) % counts[y] in (1, counts[y] - 1)
        return (Fraction(x, counts[y]) < Fraction(2 * u + 1, 2 * counts[v])
                < Fraction(x + 1, counts[y]))

    graph = networkx.empty_graph(places)
    graph.add_edges_from((cell, other) for cell in places for other in places
                         if cell != other and other[1] - cell[1] in (0, 1)
                         and touch(cell, other))
    return graph


class TiledFile:
    """A maze's JSON file."""

    def __init__(self, text):
        self.values = values = json.loads(text)
        self.shape = values["tiling"], values["width"], values["height"]
        self.entry, self.exit = tuple(values["entry"]), tuple(values["exit"])
        self.path = list(map(tuple, values["path"]))
        self.graph = networkx.empty_graph(map(tuple, values["cells"]))
        self.graph.add_edges_from((tuple(cell), tuple(other))
                                  for cell, other in values["passages"])
        self.lattice = lattice(*self.shape)
        self.bridges = {
            ((x + u) / 2, (y + v) / 2): ((x, y), (u, v))
            for (x, y), (u, v) in self.graph.edges
            if not self.lattice.has_edge((x, y), (u, v))}

    def loops(self):
        return len(self.graph.edges) - len(self.graph) + 1

    def dead_ends(self):
        room = self.lattice.subgraph(self.graph)
        return [cell for cell, ways in self.graph.degree
                if ways == 1 and room.degree[cell] > 1]

    def check(self, perfect):
        graph = self.graph
        assert len(graph) == len(self.values["cells"])
        assert len(graph.edges) == len(self.values["passages"])
        assert set(graph) <= set(self.lattice) and networkx.is_connected(graph)
        for (x, y), ends in self.bridges.items():
            assert self.shape[0] == "weave" and dist(*ends) == 2
            assert set(graph[x, y]) == set(self.lattice[x, y]) - set(ends)
            assert (x, y) not in (self.entry, self.exit)
        if perfect is not None:
            assert not (self.loops() if perfect else self.dead_ends())
            assert perfect or self.loops() >= 2
        assert (self.path[0], self.path[-1]) == (self.entry, self.exit)
        assert self.entry != self.exit and networkx.is_path(graph, self.path)
        assert len(self.path) - 1 == networkx.shortest_path_length(
            graph, self.entry, self.exit)
        return self
