"""Compares the extension's operator, and its gradients, with the same formula on the CPU."""

import gated
import torch

on_cpu = [torch.randn(4, 8, requires_grad=True) for _ in range(3)]
x, gate, update = on_cpu
want = x + 0.5 * gate.sigmoid() * update
got = gated.residual(x.npu(), gate.npu(), update.npu(), 0.5)

torch.testing.assert_close(got.cpu(), want)
torch.testing.assert_close(torch.autograd.grad(got.sum(), on_cpu), torch.autograd.grad(want.sum(), on_cpu))
print(f"gated.residual on {got.device} matches the CPU")
