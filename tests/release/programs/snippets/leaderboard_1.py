lr: float = setting(1e-3, search=(1e-4, 1e-1))  # a log scale if both ends are positive
form: str = setting("hpr", search=["hpr", "quadratic"])
