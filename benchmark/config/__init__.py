"""From a command line to jobs: Hydra's overrides, typed fields and plug-ins."""
