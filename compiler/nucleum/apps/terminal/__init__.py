"""`nucleum play`: a game in the terminal, saved after every move."""
