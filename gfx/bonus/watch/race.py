"""A race: some searches of one maze, all at the same visits a second.

One search alone is a race too. The frames of one search are its lane.
"""

from collections.abc import Sequence

from gfx.bonus.scene.scene import Chart
from gfx.bonus.watch import animation
from gfx.bonus.watch.playback import Act, Moment, filmed
from mazegen import Search
from mazegen.bonus.errors import counted
from mazegen.progress import Progress, portion


def lanes(chart: Chart, searches: Sequence[Search], frame_seconds: float,
          progress: Progress) -> list[list[Moment]]:
    """Return a list for each search, with the moment that each frame shows.

    The longest search takes the usual time. A solver that is done draws its
    way at once, while the others go on. Its list is therefore shorter.
    """
    most_visits = max(len(found.visited) for found in searches)
    count = len(searches)
    plays = [
        _acts(chart, found, most_visits,
              portion(progress, done / count, (done + 1) / count))
        for done, found in enumerate(searches)]
    longest = max((acts[0] for acts in plays), key=lambda act: act.steps)
    clock = [moment.step for moment in filmed([longest], frame_seconds)]
    return [[Moment(searching, step) for step in clock
             if step < searching.steps] + filmed(afterwards, frame_seconds)
            for searching, *afterwards in plays]


def finish(chart: Chart, found: Search, progress: Progress) -> Moment:
    """Return the moment at which a search is over, and its way is drawn."""
    last = _acts(chart, found, len(found.visited), progress)[-1]
    return Moment(last, last.steps)


def figures(found: Search, visits: int) -> str:
    """Return a solver's visits so far, and after the last what it found."""
    # A plug-in need not yield its visits, but it has still made some.
    words = counted(visits, "visit") if found.visited else "visits not told"
    if visits < len(found.visited):
        return words
    if found.letters is None:
        return f"{words}, no way"
    return f"{words}, {counted(len(found.letters), 'step')}, cost {found.cost}"


def _acts(chart: Chart, found: Search, most_visits: int,
          progress: Progress) -> list[Act]:
    """Return the acts of one search, with its figures as their caption."""
    def caption(cells: int, visits: int) -> str:
        return figures(found, visits)

    return animation.search(chart, found, caption, progress, most_visits)
