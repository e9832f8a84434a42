# Your own table under any fairness criterion: needs task.path, task.target and task.group
_target_: saddlebench.datasets.table.task.Table
tolerance: 0.02
sharpness: 8
batch_size: 256
balanced: true
