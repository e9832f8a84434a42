title: Convection at β = 30 with SOAP
overrides: [task=convection, task.beta=30, steps=10000, seeds=3]
notes:
  - >-
    The network and the points are the paper's, and the steps a thirtieth of its 300,000. The
    settings were tried on seed 1000 only. The paper's dual ascent, with Adam, ends at 6.2e-3.
columns:
  - {key: test/relative_l2, label: Relative L2, digits: 1, scientific: true}
  - {key: test/max_error, label: Largest error, digits: 1, scientific: true}
rows:
  - name: dual ascent with SOAP
    overrides:
      [solver=dual_ascent, solver.optimizer=soap, solver.lr=0.003, solver.schedule=cosine,
       solver.dual_lr=0.01]
