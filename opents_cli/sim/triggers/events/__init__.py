"""When each trigger event is met, a family to a file."""
