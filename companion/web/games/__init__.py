"""What a family of games needs on its pages besides templates."""
