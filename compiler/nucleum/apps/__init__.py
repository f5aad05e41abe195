"""The command line, the terminal and the browser."""
