"""The enemy's face, as shapes that a page and a picture both draw."""
