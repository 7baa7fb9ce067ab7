"""The rows of ``bonuses.py``, as a type checker sees them."""

from mazegen.bonus.algorithms import algorithm_table as algorithm_table
from mazegen.bonus.arcade import arcade_builder as arcade_builder
from mazegen.bonus.classroom import plugins as plugins
from mazegen.bonus.difficulty import scores as scores
from mazegen.bonus.graphs import describing as describing
from mazegen.bonus.graphs import editing as editing
from mazegen.bonus.graphs import graph as graph
from mazegen.bonus.graphs import square_graph as square_graph
from mazegen.bonus.levels import level_builder as level_builder
from mazegen.bonus.masks import bitmap_files as bitmap_files
from mazegen.bonus import old_pickles as old_pickles
from mazegen.bonus.parameters import bonus_keys as bonus_keys
from mazegen.bonus.parameters import builders as builders
from mazegen.bonus.parameters import checks as checks
from mazegen.bonus.patterns import sizing as sizing
from mazegen.bonus.readers import forms as forms
from mazegen.bonus.tilings import textbook as textbook
from mazegen.bonus.tilings import tiling as tiling
from mazegen.bonus.tilings import tiling_builder as tiling_builder
from mazegen.bonus.tilings import tiling_table as tiling_table
from mazegen.bonus.tilings import writing as writing
