# The best result that we can get, with model, precision, sampling and budget free
steps: 10000
