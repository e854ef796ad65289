"""What each trigger action does, a family to a file."""
