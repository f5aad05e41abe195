"""Icon strips, maps and tiles."""
