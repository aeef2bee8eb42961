"""The daily board's review is Boggle's."""

from bot.screens.reviews.boggle import page

__all__ = ["page"]
