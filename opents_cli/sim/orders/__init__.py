"""An object's mission queue, target and destination, and its coming and going."""
