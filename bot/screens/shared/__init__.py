"""What every game's table has: its frame, lobby, controls and refusals."""
