"""What the host's pages show."""
