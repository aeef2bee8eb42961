"""The screens of a game night. They are given the night, which holds no card."""
