# Objective and violations only
functions:
  - saddlebench.benchmark.metrics.general.feasibility
