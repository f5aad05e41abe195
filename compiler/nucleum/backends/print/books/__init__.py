"""What the reference and the aids say."""
