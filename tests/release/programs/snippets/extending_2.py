def setup(self, parameters, oracle):
    return torch.optim.Adam(parameters, lr=self.lr), oracle.zeros()


def update(self, own, evaluate, oracle):
    optimizer, y = own
    at = evaluate()
    optimizer.zero_grad()
    (at.objective + y @ at.constraints).backward()
    optimizer.step()
    y += self.dual_lr * at.constraints.detach()
    y[~oracle.equality & (y < 0)] = 0
    return y
