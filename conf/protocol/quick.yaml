# A smaller model or budget, for a laptop
steps: 200
