# A smoke run: a few steps on a CPU. A model this small gets no reward without SFT first.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
output_dir: out/grpo-cpu
curriculum: adaptive
validation_size: 4
max_steps: 2
per_device_train_batch_size: 4
num_generations: 4
max_completion_length: 96
mask_truncated_completions: true
logging_steps: 1
use_cpu: true
bf16: false
report_to: none
