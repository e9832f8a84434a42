format: 2
solver: {lr: 0.04288}
provenance:
  study: 0ff89752db5c0bbc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.04288}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.1804}
  errors: [0.1822, 0.1804, 0.1798, null, 0.1951, 0.1797, 0.1813, 0.1814, 0.1815, 0.1794, 0.1806]
- seed: 1
  solver: {lr: 0.09477}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.1796}
  errors: [0.1808, null, 0.1812, 0.1796, 0.181, 0.1798, 0.1844, 0.1815, 0.1804, null, 0.1832]
- seed: 2
  solver: {lr: 0.1293}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1809}
  errors: [0.1799, 0.1817, 0.1804, 0.2139, 0.2957, 0.1823, 0.1812, 0.1841, 0.18, 0.1816, 0.1797]
- seed: 3
  solver: {lr: 0.004307}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.1828}
  errors: [0.1801, 0.1805, 0.1799, null, 0.1817, 0.1795, 0.1791, 0.2627, 0.1804, 0.1808, 0.1789]
- seed: 4
  solver: {lr: 0.02715}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.1815}
  errors: [0.182, 0.1818, 0.1809, 0.1816, null, 0.1809, 0.18, 0.1822, 0.1805, 0.1815, 0.1799]
- seed: 5
  solver: {lr: 0.02441}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.182}
  errors: [0.18, 0.1819, 0.1876, 0.1784, 0.1786, null, 0.1814, 0.1797, 0.1798, 0.1815, 0.2068]
- seed: 6
  solver: {lr: 0.002539}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.1816}
  errors: [0.1804, 0.1795, null, 0.1796, 0.1799, 0.1849, null, 0.1797, 0.1802, 0.1804, null]
- seed: 7
  solver: {lr: 0.1181}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.1811}
  errors: [0.1795, 0.1817, 0.1921, 0.1795, 0.1796, null, 0.182, 0.1788, 0.1793, null, 0.1835]
- seed: 8
  solver: {lr: 0.006552}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.1815}
  errors: [null, 0.1798, 0.1797, 0.1818, 0.1807, 0.1822, 0.1802, 0.1993, null, 0.1793, 0.18]
- seed: 9
  solver: {lr: 0.03177}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.1826}
  errors: [0.1808, 0.1796, 0.1802, 0.1915, null, 0.1803, 0.1796, 0.1826, null, 0.1805, 0.1802]
