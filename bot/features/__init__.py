"""Everything beyond a game at a table, one folder for each feature. `installed.py` lists them."""
