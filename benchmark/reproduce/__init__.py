"""The papers' published figures, set beside ours."""
