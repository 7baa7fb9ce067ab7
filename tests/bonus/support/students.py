"""Solvers as students write them, right and nearly right."""

QUEUE = """
from collections import deque
def solve(maze, start, goal):
    queue, parent = deque([start]), {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for other in maze.neighbours(cell):
            if other not in parent:
                parent[other] = cell
                queue.append(other)
    return []
"""
HEAP = """
import heapq
def solve(maze, start, goal):
    heap, done = [(0, [start])], set()
    while heap:
        cost, way = heapq.heappop(heap)
        if way[-1] in done:
            continue
        done.add(way[-1])
        yield way[-1]
        if way[-1] == goal:
            return way
        for other in maze.neighbours(way[-1]):
            step = 5 if other in maze.mud else 1
            heapq.heappush(heap, (cost + step, way + [other]))
"""
RECURSIVE = """
seen = set()
def solve(maze, start, goal):
    seen.add(start)
    if start == goal:
        return [goal]
    for other in maze.neighbours(start):
        if other not in seen and (rest := solve(maze, other, goal)):
            return [start] + rest
"""
FIXED_ENDS = """
import heapq
def solve(maze, start, goal):
    start, goal = (0, 0), (maze.width - 1, maze.height - 1)
    heap, seen = [(0, [start])], {start}
    while True:
        d, way = heapq.heappop(heap)
        for n in maze.neighbours(way[-1]):
            if n == goal: return way + [n]
            if n not in seen:
                seen.add(n); heapq.heappush(heap, (d + 1, way + [n]))
"""


def changed(source, old, new):
    assert old in source
    return source.replace(old, new)


def starting_with(line, source=QUEUE):
    return changed(source, "goal):\n", f"goal):\n    {line}\n")


FIND_THE_SHORTEST = {
    "deque": QUEUE,
    "gives_none": changed(QUEUE, "return []", "print('no way!')"),
    "tuples": changed(changed(QUEUE, "return []", "return ()"),
                      "path[::-1]", "tuple(path[::-1])"),
    "expression": changed(QUEUE, "path[::-1]", "(c for c in path[::-1])"),
    "lists": changed(QUEUE, "path[::-1]", "map(list, reversed(path))"),
    "edges": changed(starting_with(
        "near = {cell: [] for cell in maze.cells()}\n"
        "    for a, b in maze.edges(): near[a] += [b]; near[b] += [a]\n"
        "    print(near[goal])"), "maze.neighbours(cell)", "near[cell]"),
    "layers": """
def solve(maze, start, goal, ways={}):
    def grow(layer):
        if goal in ways or not layer:
            return ways.get(goal)
        new = {other: ways[cell] + [other] for cell in layer
               for other in maze.neighbours(cell) if other not in ways}
        ways.update(new)
        yield from new
        return (yield from grow(new))
    ways[start] = [start]
    return grow([start])
""",
    "flood": """
def solve(maze, start, goal):
    steps, todo = {goal: 0}, [goal]
    for cell in todo:
        for other in set(maze.neighbours(cell)) - set(steps):
            steps[other] = steps[cell] + 1
            todo.append(other)
    if start in steps:
        path = [start]
        while path[-1] != goal:
            path.append(min(maze.neighbours(path[-1]), key=steps.get))
        return path
"""}
READ_THE_BITS = {
    "grid": changed(QUEUE, "maze.neighbours(cell)", """[
                (cell[0] + dx, cell[1] + dy) for bit, dx, dy in
                [(1, 0, -1), (2, 1, 0), (4, 0, 1), (8, -1, 0)]
                if not maze.grid[cell[1]][cell[0]] & bit]"""),
    "step": changed(QUEUE, "maze.neighbours(cell)",
                    "filter(None, [maze.step(cell, s) for s in 'NESW'])")}
FIND_THE_CHEAPEST = {
    "heap": HEAP,
    "relaxes": """
def solve(maze, start, goal):
    cost = {cell: float('inf') for cell in maze.cells()}
    cost[start], way, todo = 0, {start: [start]}, set(cost)
    while todo and cost[cell := min(todo, key=cost.get)] < float('inf'):
        todo.remove(cell)
        for other in maze.neighbours(cell):
            if cost[cell] + maze.cost([cell, other]) < cost[other]:
                cost[other] = cost[cell] + maze.cost([cell, other])
                way[other] = way[cell] + [other]
    return way.get(goal, [])
"""}
FIND_A_WAY = {
    "recursive": RECURSIVE,
    "stack": changed(QUEUE, "popleft", "pop"),
    "shuffles": "import random\n" + changed(
        RECURSIVE, "maze.neighbours(start)",
        "sorted(maze.neighbours(start), key=lambda _: random.random())")}

# Each of these has the words that the reason for its failure must hold.
NEARLY_RIGHT = {
    "own_ends": (starting_with("start, goal = maze.entry, maze.exit"),
                 "from 0,0 to 19,14, but it must lead from"),
    "corner": (starting_with("goal = maze.width - 1, maze.height - 1"),
               "to 19,14, but it must lead from"),
    "never_empty": (changed(QUEUE, "while queue", "while True"),
                    "there is no way: class/never_empty.py, line 6: Index"),
    "closed_goal": (starting_with(
        "if not maze.neighbours(goal): return []",
        changed(QUEUE, "return []", "return parent[goal]")), "KeyError"),
    "only_start": (changed(QUEUE, "return []", "return [start]"),
                   "there is no way: only_start: solve returned a path from"),
    "false": (changed(QUEUE, "return []", "return False"),
              "returned False, but must return the cells of its path, or []"),
    "backwards": (changed(QUEUE, "path[::-1]", "path"),
                  "From 0,0 to 19,14: backwards: solve returned a path from "
                  "19,14 to 0,0"),
    "no_return": (changed(QUEUE, "return path[::-1]", "return print(path)"),
                  "From 0,0 to 19,14: no_return: solve returned None"),
    "two_arguments": (changed(QUEUE, "start, goal):", "start):"),
                      "must take three arguments"),
    "type_error": (starting_with("len(start, goal)"), "line 4: TypeError")}
