"""The parts of the `in_view` benchmark."""
