"""The front end: from YAML to a checked model."""
