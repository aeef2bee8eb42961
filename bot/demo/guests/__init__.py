"""Modelled people, who play at a human pace on what their own screens show.

They go by buttons' ids, mentions and code blocks, so any language or wording suits them.
"""

from bot.demo.guests.guest import SLOW_PACE, USUAL_PACE, Guest

__all__ = ["SLOW_PACE", "USUAL_PACE", "Guest"]
