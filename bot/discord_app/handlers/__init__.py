"""One module for each command or family of buttons. A handler takes a step, and answers."""
