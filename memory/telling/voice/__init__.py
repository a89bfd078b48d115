"""What the enemy says: lines as data, the facts that they ask for, and the choice between them."""
