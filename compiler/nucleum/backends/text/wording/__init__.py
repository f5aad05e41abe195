"""From a plan to words. Nothing here knows a language: sentences are made of a catalogue's phrases.

The most particular phrase that the language has is used. Behind each stands a general one, which every
translation has, however old.
"""
