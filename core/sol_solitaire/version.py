"""The release, which is also the version of the plugin API."""

DISTRIBUTION = "sol-solitaire"
__version__ = "0.3.0"
