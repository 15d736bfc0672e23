"""Edits that the search for lines may try. The kinds are those of locate/edit_kinds.cpp."""
