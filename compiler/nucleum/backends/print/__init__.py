"""The document back end. It composes models of what is on the page, then sets them as PDF and as HTML."""
