"""What a solver sees."""
