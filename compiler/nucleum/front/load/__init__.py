"""From files to packs: YAML with positions, and which packs are in play."""
