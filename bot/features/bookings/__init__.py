"""Bookings: game nights that are scheduled ahead, and whose sign-ups open by themselves."""
