"""Write a made-up table of a million rows and 50 columns, to measure how it loads."""

import sys

import numpy as np
import pyarrow as pa
import pyarrow.csv

ROWS = 1_000_000

random = np.random.default_rng(0)
words = pa.array([f"level_{index}" for index in range(10)])
columns = {f"number_{index}": random.normal(size=ROWS).round(4) for index in range(36)}
columns |= {f"text_{index}": words.take(random.integers(10, size=ROWS)) for index in range(12)}
columns["group"] = words.take(random.integers(4, size=ROWS))
columns["label"] = columns["number_0"] + random.normal(size=ROWS) > 0
pyarrow.csv.write_csv(pa.table(columns), sys.argv[1])
