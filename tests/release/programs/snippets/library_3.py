from saddlebench.benchmark import load_model

model, problem = load_model("3f2a")
predictions = model(problem.split("test")["inputs"])
