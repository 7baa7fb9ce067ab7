"""Making the first maze of a run, and the run's exit statuses."""

from gfx.system import console
from mazegen.config.reader import Config
from mazegen.generated_maze import GeneratedMaze

SUCCESS, FAILURE = 0, 1


def first_maze(config: Config) -> GeneratedMaze:
    """Generate a config's maze, write its file, and tell the user its seed."""
    for note in config.generator.notes:
        console.warn(note)
    config.check_output()  # It is better to fail before long work than after.
    with console.progress("Generating") as progress:
        maze = config.generator.generate(progress)
    config.save(maze)
    console.say(config.line_of(maze))
    return maze
