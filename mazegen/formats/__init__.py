"""Files: the config, the hex file, and reading and writing them safely."""

from mazegen.formats.config import Config, Overrides, load_config, read_config
from mazegen.formats.files import check_writable, read_file, write_file
from mazegen.formats.hexfile import read_maze
from mazegen.formats.settings import read_integer

__all__ = [
    "Config", "Overrides", "check_writable", "load_config", "read_config",
    "read_file", "read_integer", "read_maze", "write_file",
]
