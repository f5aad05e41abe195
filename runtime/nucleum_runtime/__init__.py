"""The kernel that every generated game carries. Standard library only."""
