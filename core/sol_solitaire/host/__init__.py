"""Plugins, plays in progress and stored data."""
