"""The `saddlebench` command. It imports a subcommand only to run it, so help comes at once."""

import importlib
import os
import sys

from saddlebench.benchmark.errors import UserError, unknown

COMMANDS = {
    "run": "train a solver on a task, or sweep with -m",
    "reproduce": "make a paper's table and plots",
    "tune": "search a solver's hyperparameters for the leaderboard",
    "leaderboard": "rank the stored runs",
    "report": "write the leaderboard and its plots as one HTML file",
    "check": "put your own solver or task through the common tests",
    "list": "show the tasks, solvers, protocols and tables",
    "data": "show the data at hand, and fetch the rest",
    "export": "write the stored runs as JSON, CSV or an archive",
    "import": "add an archive's runs to the store",
}
USAGE = """usage: saddlebench COMMAND [arguments]

Train neural networks under constraints, and compare the solvers.

{commands}

Start with: saddlebench run task=digits solver=dual_ascent seeds=3
`saddlebench COMMAND --help` says more."""


def main(argv: list[str] | None = None) -> int:
    command, *arguments = (sys.argv[1:] if argv is None else argv) or ["--help"]
    try:
        if command in ("-h", "--help"):
            print(USAGE.format(commands="\n".join(f"  {n:<13}{d}" for n, d in COMMANDS.items())))
            return 0
        if command == "--version":
            print(importlib.import_module("importlib.metadata").version("saddlebench"))
            return 0
        if command not in COMMANDS:
            raise unknown("command", command, COMMANDS)
        module = "import_" if command == "import" else command
        return importlib.import_module(f"saddlebench.benchmark.commands.{module}").main(arguments)
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Interrupted. Type the same command to go on.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, `head` say, has all that it wants; keep Python from flushing to it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        if error.errno is None:
            raise
        print(f"error: {error}", file=sys.stderr)
        return 1
