"""The author's tools: starters, the editor schema, differences, the vocabulary and translation."""
