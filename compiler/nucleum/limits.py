"""How large a stranger's pack or save may be. Each limit is far above real use. The kernel has its own."""

BYTES_IN_A_PACK = 4_000_000
FILES_IN_A_PACK = 2_000
VALUES_IN_A_FILE = 200_000
"""With its aliases expanded."""
YAML_DEPTH = 40
EXPRESSION_DEPTH = 60
THINGS = 10_000
