"""Teams: their turn, recruiting, delivery, and the orders that they give their members."""
