"""Code for ``project.hook``, with which a test brings about a fault."""

# A maze stays half done for as long as there is a file named "stalled".
STALLS = """
import os, sys, time
sys.path.insert(0, os.path.dirname(sys.orig_argv[1]))
from mazegen.maze_generator import MazeGenerator
real = MazeGenerator.generate
def generate(self, progress):
    while os.path.exists("stalled"):
        progress(0.5)
        time.sleep(0.01)
    return real(self, progress)
MazeGenerator.generate = generate
"""

# The official build loses a frame if there is an empty file named "lose", and
# every frame if that file is not empty.
LOSES_FRAMES = """
import ctypes, os
from mlx import Mlx
real = Mlx.mlx_put_image_to_window
def put(*arguments):
    real(*arguments)
    if os.path.exists("lose"):
        ctypes.CDLL(None).puts(b"draw: can't get next sw image")
        if not os.path.getsize("lose"):
            os.remove("lose")
Mlx.mlx_put_image_to_window = put
"""
