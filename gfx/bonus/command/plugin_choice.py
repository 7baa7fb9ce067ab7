"""Load what ``--plugin`` names, and choose the first algorithm and solver."""

from argparse import Namespace

from gfx.bonus.command.streams import turn_prints_into_notes
from gfx.system import console
from mazegen import SOLVERS, MazeError
from mazegen.bonus.classroom.folders import files_in
from mazegen.bonus.classroom.plugin_files import Plugins, load_plugins


def choose_plugins(options: Namespace) -> Plugins:
    """Load the plug-ins, and choose the first algorithm and the solvers.

    The options are changed to say what was chosen.
    """
    options.plugin = files_in(options.plugin or [], console.warn)
    plugins = Plugins()
    # For marks, each plug-in runs only in a process of its own.
    if options.plugin and not options.marks:
        turn_prints_into_notes()
        plugins = load_plugins(options.plugin)
    if plugins.algorithms and options.config is not None:
        options.set.insert(0, f'ALGORITHM="{plugins.algorithms[-1]}"')
    solvers = {name.lower(): name for name in (*SOLVERS, *plugins.solvers)}
    named, options.solver = options.solver, []
    for name in named:
        if name.lower() in solvers:
            options.solver.append(solvers[name.lower()])
        elif options.marks and options.plugin:
            console.warn(f"--solver {name!r} is left out: in a run with "
                         "marks, only a built-in solver can be shown")
        else:
            raise MazeError(f"unknown solver {name!r}: choose from "
                            + ", ".join(solvers.values()))
    return plugins
