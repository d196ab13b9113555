"""What sol keeps on disk: saves, seeds and settings."""
