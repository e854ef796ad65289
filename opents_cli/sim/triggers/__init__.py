"""Tags and triggers: what is offered to them, when they fire, and what the player sees."""
