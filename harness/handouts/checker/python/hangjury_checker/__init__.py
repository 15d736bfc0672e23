"""The offline checker's runner for Python. See checker.h for the design."""
