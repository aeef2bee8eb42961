"""The parts of the `evening` benchmark."""
