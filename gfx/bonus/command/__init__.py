"""The further options of the command, such as --load, --check and --export."""
