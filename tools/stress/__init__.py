"""Long runs that try to break the bot's promises. See README.md beside this file."""
