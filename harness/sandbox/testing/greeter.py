"""Prompts for a name and greets it."""

print("Hello, " + input("Name? "))
