format: 2
solver: {lr: 0.004005}
provenance:
  study: e72939d5805e3bec
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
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
  solver: {lr: 0.002924}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.1292}
  errors: [0.1416, 0.1391, 0.1431, 0.1358, 0.1419, 0.1361, 0.1714, 0.1372, 0.1377, 0.1438, 0.1426]
- seed: 1
  solver: {lr: 0.000797}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.1277}
  errors: [0.1338, 0.128, 0.1389, 0.1329, 0.1336, 0.1356, 0.1362, 0.1291, 0.1381, 0.1284, 0.146]
- seed: 2
  solver: {lr: 0.007321}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.1423}
  errors: [0.1352, 0.1861, 0.1372, 0.1411, 0.1347, 0.1428, 0.1437, 0.1358, 0.1364, 0.1757, 0.1361]
- seed: 3
  solver: {lr: 0.002278}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.1302}
  errors: [0.1409, 0.1362, 0.1498, 0.137, 0.137, 0.1426, 0.1405, 0.1345, 0.1407, 0.1348, 0.1681]
- seed: 4
  solver: {lr: 0.004005}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1323}
  errors: [0.1311, 0.161, 0.1311, 0.1348, 0.1302, 0.1414, 0.1376, 0.1373, 0.1311, 0.1459, 0.1336]
- seed: 5
  solver: {lr: 0.001473}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.1354}
  errors: [0.1433, 0.1734, 0.1396, 0.148, 0.1407, 0.1572, 0.1434, 0.1433, 0.1423, 0.1527, 0.1408]
- seed: 6
  solver: {lr: 0.0008453}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.1436}
  errors: [0.1388, 0.1339, 0.1381, 0.1328, 0.1517, 0.136, 0.1434, 0.1321, 0.1448, 0.1348, 0.1385]
- seed: 7
  solver: {lr: 0.0007019}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.1354}
  errors: [0.1364, 0.1428, 0.1373, 0.1457, 0.1355, 0.1397, 0.1384, 0.1624, 0.1402, 0.1403, 0.1358]
- seed: 8
  solver: {lr: 0.001042}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.1441}
  errors: [0.1533, 0.1452, 0.1679, 0.1468, 0.1492, 0.1497, 0.1486, 0.1471, 0.1502, 0.146, 0.1626]
- seed: 9
  solver: {lr: 0.00134}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.147}
  errors: [0.1371, 0.1744, 0.1312, 0.1403, 0.1334, 0.1389, 0.1343, 0.1421, 0.1339, 0.142, 0.1325]
