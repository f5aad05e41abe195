"""JSON Schemas of the pack format."""
