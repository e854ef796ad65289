"""What one object does on Guard, Move, Attack, Enter, Unload and its other missions."""
