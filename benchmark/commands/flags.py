"""The flags with which `leaderboard` and `report` choose their runs."""

import argparse


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--task", help="only this task")
    parser.add_argument("--protocol", choices=["paper", "quick", "ranked", "best"])
    parser.add_argument("--experiment", help="only the runs of this MLflow experiment")
    parser.add_argument("--baselines", action="store_true", help="add the shipped baselines")
