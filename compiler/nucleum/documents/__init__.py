"""The document back end: one model of what is on the page, set as PDF and as HTML."""
