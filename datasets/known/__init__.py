"""Small problems whose optimum and multipliers are known."""
