"""`python -m nucleum`."""

from nucleum.apps.cli import main

main(prog_name="nucleum")
