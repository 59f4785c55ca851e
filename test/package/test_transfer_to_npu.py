import re
import sys

from support import ROOT, execute, run


def test_cuda_means_the_npu():
    run("""
        import io, threading
        assert not torch.cuda.is_available() and not torch.ones(1).npu().is_cuda
        from torch_npu.contrib import transfer_to_npu

        assert torch.cuda.is_available() and torch.cuda.device_count() == torch.npu.device_count()
        x = torch.ones(2)
        made = [
            x.cuda(), x.cuda(0), x.cuda("cuda:0"), x.to("cuda"), x.to(device="cuda:0"), x.to(0),
            x.to(torch.device("cuda", 0)), x.new_ones(2, device="cuda"), torch.ones_like(x, device="cuda"),
            torch.tensor([1.0, 1.0], device="cuda"), torch.asarray([1.0, 1.0], device="cuda"),
            torch.as_tensor(x.numpy(), device="cuda"), torch.full((2,), 1.0, device="cuda"),
            torch.cuda.FloatTensor([1, 1]), torch.nn.LayerNorm(2).cuda().weight,
            torch.nn.LayerNorm(2, device="cuda").weight, torch.nn.LayerNorm(2).to("cuda").weight,
        ]
        with torch.device("cuda"):
            made.append(torch.ones(2))
        thread = threading.Thread(target=lambda: made.append(torch.ones(2, device="cuda")))
        thread.start(), thread.join()
        assert len(made) == 19
        for tensor in made:
            assert tensor.device == torch.device("cuda:0") == torch.device("npu:0") and tensor.is_cuda
            assert tensor.tolist() == [1, 1] and tensor.to("cuda:0") is tensor.cuda() is tensor
        assert not x.is_cuda and isinstance(torch.device("cuda"), torch.device)
        with torch.cuda.device("cuda:1"):
            assert torch.arange(2, device="cuda").device.index == x.cuda().device.index == 1

        draw = lambda: torch.randn(3, device="cuda", generator=torch.Generator("cuda").manual_seed(1))
        assert torch.equal(draw(), draw())
        contexts = (torch.autocast("cuda"), torch.autocast(device_type="cuda"), torch.cuda.amp.autocast())
        for context in contexts:
            with context:
                assert torch.is_autocast_enabled() and torch.is_autocast_enabled("cuda")
                assert (made[0][None] @ made[0][:, None]).dtype == torch.float16
        assert torch.cuda.amp.GradScaler().scale(made[0]).tolist() == [65536] * 2
        with torch.cuda.stream(stream := torch.cuda.Stream()):
            assert torch.npu.current_stream() == stream

        file = io.BytesIO()
        torch.save(x, file)
        assert torch.load(io.BytesIO(file.getvalue()), map_location="cuda:1").device == torch.device("npu:1")
        assert torch.jit.script(torch.nn.ReLU())(made[0]).is_npu
        torch.jit.script(torch.nn.MultiheadAttention(2, 1))  # which calls torch.is_autocast_enabled
    """)


def test_a_cuda_script_trains_unchanged():
    script = ROOT / "examples" / "train_cuda_script.py"
    assert "npu" not in script.read_text().split('"""')[2]
    variables = {"TORCH_TRANSFER_TO_NPU": 1, "TORCH_NPU_FALLBACK_CPU_DISABLE": 1, "TORCH_NPU_RUNTIME": None}
    output = execute([sys.executable, script], **variables).stdout
    assert float(re.search(r"accuracy (\S+) on npu:0", output)[1]) > 0.9
