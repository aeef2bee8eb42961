"""Challenges: one board or deal that each person plays once, whenever they like."""
