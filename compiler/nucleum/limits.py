"""How large a stranger's pack or save may be. Each limit is far above real use. The kernel has its own."""

BYTES_IN_A_PACK = 4_000_000
FILES_IN_A_PACK = 2_000
BYTES_OF_FONTS = 60_000_000
BYTES_IN_A_ZIP = 60_000_000
VALUES_IN_A_FILE = 200_000
"""With its aliases expanded."""
YAML_DEPTH = 40
EXPRESSION_DEPTH = 60
DEPTH_WRITTEN_OUT = 200
NODES_WRITTEN_OUT = 100_000
"""Of a rule, with every word that it uses replaced by its definition."""
WORDS_IN_A_CHAIN = 40
NESTED_LOOPS = 12
BYTES_IN_A_SAVE = 40_000_000
BYTES_IN_A_SHEET = 50_000_000
"""Unpacked, and without its pictures."""
CELLS_IN_A_TAB = 500_000
THINGS = 10_000
