"""The README's pictures, taken in the demo."""
