format: 2
solver: {lr: 0.03511}
provenance:
  study: 27e2aada573be803
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.009643}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1882}
  errors: [0.1773, 0.1771, 0.2725, 0.1757, 0.1762, 0.1886, 0.1897, 0.1767, 0.1801, 0.1761, 0.3235]
- seed: 1
  solver: {lr: 0.02773}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.1839}
  errors: [0.1721, 0.2283, 0.1769, 0.1732, 0.1736, 0.1812, 0.1943, 0.1739, 0.1733, 0.2707, 0.1744]
- seed: 2
  solver: {lr: 0.08641}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.1771}
  errors: [0.1768, 0.1807, 0.1747, 0.3379, 0.1786, 0.1765, 0.1753, 0.2091, 0.1798, 0.1765, 0.1755]
- seed: 3
  solver: {lr: 0.03287}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.1806}
  errors: [0.1818, 0.185, 0.2227, 0.1788, 0.1843, 0.1797, 0.3439, 0.1794, 0.1799, 0.198, 0.1934]
- seed: 4
  solver: {lr: 0.01761}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.1793}
  errors: [0.1813, 0.2775, 0.1832, 0.184, 0.1808, 0.1963, 0.1924, 0.182, 0.1815, 0.3465, 0.1824]
- seed: 5
  solver: {lr: 0.03722}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1818}
  errors: [0.1826, 0.1807, 0.2801, 0.1786, 0.1794, 0.1821, 0.2093, 0.1797, 0.1816, 0.1845, 0.2367]
- seed: 6
  solver: {lr: 0.01074}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.1809}
  errors: [0.1913, 0.1805, 0.1771, 0.1989, 0.2329, 0.1782, 0.1794, 0.182, 0.2072, 0.1789, 0.1781]
- seed: 7
  solver: {lr: 0.03402}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.1776}
  errors: [0.2014, 0.1808, 0.1814, 0.1917, 0.1824, 0.1815, 0.1783, 0.2493, 0.1926, 0.1807, 0.1799]
- seed: 8
  solver: {lr: 0.04989}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.1796}
  errors: [0.178, 0.183, 0.1757, 0.3096, 0.1815, 0.1773, 0.1756, 0.2185, 0.1794, 0.1782, 0.1769]
- seed: 9
  solver: {lr: 0.03511}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.1798}
  errors: [0.1774, 0.3258, 0.1829, 0.1793, 0.1784, 0.2054, 0.1882, 0.1779, 0.1771, 0.3897, 0.1803]
