"""Plumbing that every package shares: wording, markup, tables, files and widgets."""
