"""What happens on a command, a tap, a timer or an event from Discord."""
