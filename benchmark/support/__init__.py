"""Helpers that know nothing of training: safe files, safe text and torch's private modules."""
