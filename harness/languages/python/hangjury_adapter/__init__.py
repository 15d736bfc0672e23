"""The adapter for Python submissions (docs/adapters.md). It runs on Python 3.8 and newer."""
