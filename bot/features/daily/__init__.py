"""The daily board: one private try at Boggle each day, and a post about it."""
