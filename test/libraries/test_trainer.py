import copy

import peft
import pytest
import torch
import transformers


def fine_tune(model, folder, resume=None, seed=0, **options):
    transformers.set_seed(seed)
    lora = peft.LoraConfig(r=4, lora_dropout=0.2, target_modules=["q_proj", "v_proj"], task_type="CAUSAL_LM")
    rows = torch.randint(1, 64, (12, 10), generator=torch.Generator().manual_seed(1))
    arguments = transformers.TrainingArguments(
        folder,
        max_steps=8,
        save_steps=4,
        logging_steps=1,
        learning_rate=2e-2,
        per_device_train_batch_size=2,
        gradient_accumulation_steps=2,
        report_to=[],
        disable_tqdm=True,
        **options,
    )
    trainer = transformers.Trainer(
        peft.get_peft_model(copy.deepcopy(model), lora),
        arguments,
        train_dataset=[{"input_ids": row, "labels": row} for row in rows],
    )
    trainer.train(resume_from_checkpoint=resume)
    return trainer


def adapters(trainer):
    return {name: weight for name, weight in trainer.model.named_parameters() if weight.requires_grad}


@pytest.mark.parametrize(
    ("dtype", "options"),
    [
        (torch.bfloat16, {"bf16": True}),
        (torch.float32, {"bf16": True, "gradient_checkpointing": True, "optim": "adamw_torch_npu_fused"}),
        (torch.float32, {"fp16": True, "optim": "adamw_torch"}),
    ],
)
def test_lora_resumes_from_a_checkpoint_to_identical_weights(llama, tmp_path, dtype, options):
    llama.to(dtype)
    whole = fine_tune(llama, tmp_path / "whole", **options)
    losses = [entry["loss"] for entry in whole.state.log_history if "loss" in entry]
    assert sum(losses[-3:]) < sum(losses[:3])
    assert {weight.device.type for weight in whole.model.parameters()} == {"npu"}

    # With dropout, only the device's restored random state gives the same steps again.
    checkpoint = tmp_path / "whole/checkpoint-4"
    resumed = fine_tune(llama, tmp_path / "resumed", str(checkpoint), seed=1, **options)
    torch.testing.assert_close(adapters(resumed), adapters(whole), rtol=0, atol=0)

    states = torch.load(checkpoint / "rng_state.pth", weights_only=False)
    torch.save(states | {"npu": torch.zeros_like(states["npu"])}, checkpoint / "rng_state.pth")
    astray = adapters(fine_tune(llama, tmp_path / "astray", str(checkpoint), **options))
    assert not any(torch.equal(astray[name], weight) for name, weight in adapters(whole).items())
