"""For `accelerate launch`: a Trainer on several ranks must get the weights of plain training on the CPU."""

import copy
import sys

import torch
from transformers import LlamaConfig, LlamaForCausalLM, Trainer, TrainingArguments

torch.manual_seed(0)
sizes = {"hidden_size": 16, "intermediate_size": 32, "vocab_size": 32, "num_hidden_layers": 1}
model = LlamaForCausalLM(LlamaConfig(**sizes, num_attention_heads=2))
reference = copy.deepcopy(model)
tokens = torch.randint(32, (8, 6))

# Each step takes the whole data set, so its order does not matter.
arguments = TrainingArguments(
    sys.argv[1],
    max_steps=3,
    per_device_train_batch_size=4,
    optim="sgd",
    learning_rate=0.5,
    lr_scheduler_type="constant",
    max_grad_norm=0,
    save_strategy="no",
    disable_tqdm=True,
)
Trainer(model, arguments, train_dataset=[{"input_ids": row, "labels": row} for row in tokens]).train()
assert torch.distributed.get_backend() == "hccl"
assert model.device == torch.device("npu", arguments.local_process_index)

optimizer = torch.optim.SGD(reference.parameters(), lr=0.5)
for _ in range(3):
    optimizer.zero_grad()
    reference(tokens, labels=tokens).loss.backward()
    optimizer.step()
torch.testing.assert_close(model.state_dict(), reference.state_dict(), check_device=False)
print(f"rank {arguments.process_index} trained with a Trainer\n", end="", flush=True)
