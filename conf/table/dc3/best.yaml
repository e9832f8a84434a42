title: DC3's programmes with a multiplier for each constraint of each row
overrides: [solver=alm, protocol=best, seeds=3]
notes:
  - >-
    Under `best`, the network has a linear skip connection, and neither batch norm nor dropout. SOAP
    takes the primal steps. The violation is the mean over the rows of each row's largest.
columns:
  - {key: test/optimum, label: Optimum, spread: false}
  - {key: test/objective, label: Objective}
  - {key: test/optimality_gap, label: Relative gap, digits: 1, scientific: true}
  - {key: test/mean_violation, label: Violation, digits: 4}
  - {key: seconds, label: Seconds, digits: 0, spread: false}
rows:
  - {name: convex, overrides: [task=qp]}
