"""Saving what is on screen as a picture."""

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.job import Job
from gfx.bonus.explore.file_names import write_new_file
from gfx.bonus.export.page import ExportOptions
from gfx.bonus.export.raster import png_of_scene
from mazegen.bonus.extras import require
from mazegen.progress import Progress


def export_png(controller: Controller) -> None:
    """Write the whole maze, as it is shown now, beside the maze's file."""
    file, scene = controller.editor.file, controller.mode.scene()
    options = ExportOptions(colours=controller.explorer.colours)

    def work(progress: Progress) -> bytes:
        require("image", "a PNG")
        return png_of_scene(scene, options, progress)

    def then(picture: bytes) -> None:
        path = write_new_file(file.path, ".png", picture)
        controller.message = f"picture saved to {path}"

    controller.start(Job("exporting", work, then, cancellable=False))
