"""Ranking a game's rules by the questions that it was taught."""
