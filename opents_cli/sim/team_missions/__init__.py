"""What each line of a script does, a family of missions to a file."""
