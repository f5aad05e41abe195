"""A kind of component as a spreadsheet, and an edited spreadsheet as a pack of corrections."""
