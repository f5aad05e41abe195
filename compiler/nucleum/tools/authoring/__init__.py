"""Helping an author to begin: starters, drafts, the editor schema and the vocabulary."""
