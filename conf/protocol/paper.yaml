# The paper's set-up and hyperparameters (the default)
# These files serve tasks that have no file in setup/.
steps: 1000
