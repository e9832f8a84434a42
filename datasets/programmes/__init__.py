"""Learning to optimise: a network maps the parameters of a programme to its solution."""
