import copy
import wave
from pathlib import Path

import diffusers
import numpy
import pytest
import safetensors.torch
import torch
import transformers
from torch.testing import assert_close

PROMPTS = torch.tensor([[0, 0, 5, 9, 2], [7, 3, 3, 8, 1]])


def generate(model, prompts=PROMPTS, **options):
    prompts = prompts.to(model.device)
    return model.generate(prompts, attention_mask=prompts != 0, **{"max_new_tokens": 8} | options)


@pytest.mark.parametrize(
    "options",
    [
        {"num_beams": 3, "num_return_sequences": 2},
        {"num_beams": 2, "no_repeat_ngram_size": 2, "length_penalty": 0.5, "eos_token_id": 9},
        {"repetition_penalty": 1.5, "bad_words_ids": [[4], [5, 6]], "suppress_tokens": [7]},
        {"cache_implementation": "static", "disable_compile": True},
        {"do_sample": True, "top_k": 1},
    ],
)
def test_searches_find_what_they_do_on_the_cpu(llama, options):
    want = generate(llama, **options)
    assert generate(llama.npu(), **options).tolist() == want.tolist()


@pytest.mark.parametrize(
    "options", [{"top_k": 8, "temperature": 0.8}, {"top_p": 0.7}, {"min_p": 0.2}, {"typical_p": 0.6}]
)
def test_sampling_follows_the_cpus_distribution_and_the_seed(llama, options):
    options |= {"do_sample": True, "max_new_tokens": 1, "return_dict_in_generate": True}
    odds = generate(llama, PROMPTS[1:], output_scores=True, **options).scores[0][0].softmax(0)
    llama.npu()

    def draw(seed):
        transformers.set_seed(seed)
        return generate(llama, PROMPTS[1:], num_return_sequences=2000, **options).sequences[:, -1].cpu()

    tokens = draw(1)
    assert odds[tokens].min() > 0
    assert_close(tokens.bincount(minlength=64) / 2000, odds, rtol=0, atol=0.04)
    assert torch.equal(draw(1), tokens) and not torch.equal(draw(2), tokens)


@pytest.mark.parametrize("plan", ["balanced", "offloaded"])
def test_a_device_map_spreads_a_model(llama, tmp_path, plan):
    if torch.npu.device_count() < 2:
        pytest.skip("needs two devices")
    llama.save_pretrained(tmp_path)
    size = llama.get_memory_footprint()
    options, places = {
        "balanced": ({"max_memory": {0: size, 1: size}}, {0, 1}),
        "offloaded": ({"max_memory": {0: size // 2, 1: size // 4, "cpu": size}}, {0, 1, "cpu"}),
    }[plan]
    spread = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, device_map="auto", **options)
    assert set(spread.hf_device_map.values()) == places
    assert {"npu:0", "npu:1"} <= {str(weight.device) for weight in spread.parameters()}
    assert generate(spread, num_beams=2).tolist() == generate(llama, num_beams=2).tolist()
    if plan == "balanced":
        for model in (spread, llama):
            tokens = PROMPTS.to(model.device)
            model(tokens, labels=tokens).loss.backward()
        got, want = ([weight.grad.cpu() for weight in model.parameters()] for model in (spread, llama))
        assert_close(got, want, rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize(("device", "lands"), [("npu", "npu:0"), ("npu:1", "npu:1")])
def test_safetensors_load_straight_to_the_device(tmp_path, device, lands):
    dtypes = (torch.float32, torch.bfloat16, torch.float64, torch.int8, torch.bool, torch.float8_e4m3fn)
    want = {str(dtype): torch.arange(15).view(5, 3).to(dtype) for dtype in dtypes}
    want |= {"number": torch.tensor(2.0), "empty": torch.ones(0, 2)}
    path = tmp_path / "weights.safetensors"
    safetensors.torch.save_file({name: tensor.npu() for name, tensor in want.items()}, path)
    got = safetensors.torch.load_file(path, device=device)
    assert {str(tensor.device) for tensor in got.values()} == {lands}
    assert_close(got, want, rtol=0, atol=0, check_device=False)
    with safetensors.safe_open(path, "pt", device=device) as file:
        part = file.get_slice("torch.float32")[1:3, 1:]
    assert str(part.device) == lands and part.tolist() == [[4, 5], [7, 8]]


def test_whisper_in_a_pipeline_picks_the_npu_and_transcribes_as_on_the_cpu():
    # The sentence below, spoken by espeak-ng and resampled to 16 kHz.
    with wave.open(str(Path(__file__).with_name("speech.wav"))) as file:
        sound = numpy.frombuffer(file.readframes(file.getnframes()), "<i2").astype("float32") / 2**15

    def transcribe(**placement):
        pipe = transformers.pipeline("automatic-speech-recognition", "openai/whisper-tiny", **placement)
        options = {"language": "english", "num_beams": 1}
        return pipe.model.device.type, pipe(sound, return_timestamps=True, generate_kwargs=options)

    device, heard = transcribe()
    assert device == "npu"
    assert heard == transcribe(device="cpu")[1]
    assert heard["text"].strip() == "Thank you for calling. Please try again tomorrow."


@pytest.fixture
def stable_diffusion():
    unet = diffusers.UNet2DConditionModel(
        sample_size=8,
        block_out_channels=(8, 16),
        layers_per_block=1,
        norm_num_groups=4,
        attention_head_dim=2,
        cross_attention_dim=8,
        down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"),
        up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
    )
    vae = diffusers.AutoencoderKL(
        block_out_channels=(8, 8),
        norm_num_groups=4,
        down_block_types=["DownEncoderBlock2D"] * 2,
        up_block_types=["UpDecoderBlock2D"] * 2,
    )
    scheduler = diffusers.DDIMScheduler(steps_offset=1, clip_sample=False)
    return diffusers.StableDiffusionPipeline(vae, None, None, unet, scheduler, None, None, None, False)


def paint(pipe, generator):
    prompt = torch.linspace(-1, 1, 24).view(1, 3, 8).to(pipe.dtype)
    prompts = {"prompt_embeds": prompt, "negative_prompt_embeds": -prompt}
    return pipe(**prompts, num_inference_steps=3, generator=generator.manual_seed(0), output_type="pt").images


@pytest.mark.parametrize("scheduler", ["DDIM", "EulerAncestralDiscrete", "DPMSolverMultistep", "PNDM"])
def test_a_diffusion_pipeline_paints_what_it_does_on_the_cpu(stable_diffusion, scheduler):
    pipe = stable_diffusion
    pipe.scheduler = getattr(diffusers, f"{scheduler}Scheduler").from_config(
        pipe.scheduler.config, **{"skip_prk_steps": True} if scheduler == "PNDM" else {}
    )
    want = paint(copy.deepcopy(pipe), torch.Generator())
    got = paint(pipe.to("npu"), torch.Generator())
    assert got.is_npu and want.std() > 0.01
    assert_close(got.cpu(), want, rtol=0, atol=1e-3)


def test_a_diffusion_pipeline_in_float16_with_offloading_and_a_generator_on_the_device(stable_diffusion):
    want = paint(stable_diffusion.to("npu", torch.float16), torch.Generator("npu"))
    stable_diffusion.enable_model_cpu_offload()
    assert want.std() > 0.01 and torch.equal(paint(stable_diffusion, torch.Generator("npu")), want)
    assert stable_diffusion.unet.device.type == "cpu"
