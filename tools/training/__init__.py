"""Making the computer players, and measuring them. See README.md beside this file."""
