"""Everything a player reads: a view goes in, text and rows of buttons come out."""
