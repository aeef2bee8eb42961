"""`gamenight demo`: the real bot, a local stand-in for Discord, and a chat page."""
