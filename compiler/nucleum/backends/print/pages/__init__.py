"""Setting documents as PDF and as HTML."""
