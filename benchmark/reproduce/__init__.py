"""The papers' tables and plots."""
