"""Looking at stored runs: as data frames, and one at a time."""
