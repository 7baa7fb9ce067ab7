"""Saving what is on screen as a picture."""

from gfx.bonus.explore.file_names import unused_name_beside
from gfx.bonus.export.page import ExportOptions
from gfx.bonus.export.raster import png_of_scene
from gfx.controller.controller import Controller
from gfx.controller.job import Job
from mazegen.bonus.extras import require
from mazegen.files import Staging
from mazegen.progress import Progress


def export_png(controller: Controller) -> None:
    """Write the whole maze, as it is shown now, beside the maze's file."""
    file, scene = controller.editor.file, controller.mode.scene()
    path, files = unused_name_beside(file.path, ".png"), Staging()
    options = ExportOptions(colours=controller.appearance.colours)

    def work(progress: Progress) -> None:
        require("image", "a PNG")
        files.add(path, png_of_scene(scene, options, progress))

    def then(_: None) -> None:
        controller.message = f"picture saved to {path}"

    controller.start(Job("exporting", work, then, files, cancellable=False))
