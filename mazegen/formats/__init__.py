"""Files: the config, the hex file, and reading and writing them safely."""

from mazegen.formats.config import Config, Overrides, read_config
from mazegen.formats.files import Staging, check_writable, write_file
from mazegen.formats.hexfile import read_maze
from mazegen.formats.settings import read_integer

__all__ = [
    "Config", "Overrides", "Staging", "check_writable", "read_config",
    "read_integer", "read_maze", "write_file",
]
