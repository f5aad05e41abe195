"""The kernel that every generated game runs on. It knows no game, and needs the standard library alone."""
