"""Fitting and measuring the reader of the shipped games. docs/reading.md has the method."""
