"""What the games say to people, in their language."""
