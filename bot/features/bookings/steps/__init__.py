"""Pure steps on a booking and on its sign-up."""
