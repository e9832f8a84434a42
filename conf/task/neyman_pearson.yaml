# Adult income: the fewest false negatives under a bound on false positives
_target_: saddlebench.datasets.rates.neyman_pearson.NeymanPearson
