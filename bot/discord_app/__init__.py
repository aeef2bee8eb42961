"""The shared code that talks to Discord. It knows no feature by name."""
