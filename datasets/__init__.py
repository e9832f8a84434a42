"""The built-in tasks, in a package for each family."""

from saddlebench.benchmark.support import aliases

aliases.install()
