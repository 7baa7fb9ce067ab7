"""Files: the config, the hex file, and reading and writing them safely."""
