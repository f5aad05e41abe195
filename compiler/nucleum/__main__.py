"""`python -m nucleum`."""

from nucleum.cli import main

main(prog_name="nucleum")
