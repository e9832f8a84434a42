"""The MLflow store and the files that travel between stores."""
