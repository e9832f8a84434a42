format: 2
solver: {lr: 0.07375}
provenance:
  study: b9f814b15117ed1a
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
  solver: {lr: 0.08968}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.1431}
  errors: [0.1472, 0.1392, null, 0.1386, 0.1416, 0.1392, 0.2069, 0.1372, 0.1419, 0.1392, null]
- seed: 1
  solver: {lr: 0.1795}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.1427}
  errors: [0.138, 0.1418, 0.138, 0.2246, 0.137, 0.1527, 0.1397, null, 0.1402, 0.1409, 0.1375]
- seed: 2
  solver: {lr: 0.3198}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.1429}
  errors: [null, 0.1382, 0.1437, 0.1371, 0.1817, 0.1372, 0.1409, 0.1392, null, 0.1399, 0.152]
- seed: 3
  solver: {lr: 0.06928}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.1439}
  errors: [0.1627, 0.1377, 0.1402, 0.138, null, 0.1386, 0.1421, 0.1371, 0.2179, 0.1372, 0.142]
- seed: 4
  solver: {lr: 0.226}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.1433}
  errors: [0.1366, 0.143, 0.1382, null, 0.1381, 0.1413, 0.1375, 0.1823, 0.1373, 0.1515, 0.1391]
- seed: 5
  solver: {lr: 0.04977}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.1432}
  errors: [0.1486, 0.1377, null, 0.1399, 0.142, 0.1388, 0.2176, 0.1367, 0.1421, 0.1382, null]
- seed: 6
  solver: {lr: 0.05342}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.1447}
  errors: [0.1489, 0.1391, null, 0.1392, 0.1419, 0.14, 0.2203, 0.1376, 0.1426, 0.1383, null]
- seed: 7
  solver: {lr: 0.3628}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.1426}
  errors: [0.1372, 0.1813, 0.1389, 0.1413, 0.1373, null, 0.1372, 0.1435, 0.1376, 0.2273, 0.1366]
- seed: 8
  solver: {lr: 0.07375}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.1428}
  errors: [0.1552, 0.1386, 0.1407, 0.1405, 0.2324, 0.1376, 0.1416, 0.1392, 0.1903, 0.138, 0.1418]
- seed: 9
  solver: {lr: 0.08118}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1437}
  errors: [0.1382, 0.1602, 0.1405, 0.1394, 0.1376, null, 0.1386, 0.142, 0.138, 0.2088, 0.1382]
