"""A map as a board to play on. All lengths are millimetres.

`plan` says what is on it, and how large; `arrangement` says where; `painting` says how it looks.
"""
