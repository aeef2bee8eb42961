"""The slash commands: their options, their translations, and telling Discord about them."""
