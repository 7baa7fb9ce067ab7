"""Files: the config, the hex file, and reading and writing them safely."""

from mazegen.formats.config import Config, Overrides, read_config
from mazegen.formats.files import (
    Staging, check_writable, read_file, write_file,
)
from mazegen.formats.settings import read_integer

__all__ = [
    "Config", "Overrides", "Staging", "check_writable", "read_config",
    "read_file", "read_integer", "write_file",
]
