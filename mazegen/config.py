"""Where 1.0 had the config reader, which is now in ``mazegen.formats``."""

from mazegen.formats.config import Config, load_config, parse_config

__all__ = ["Config", "load_config", "parse_config"]
