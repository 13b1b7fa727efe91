# A smoke run: a few steps on a CPU.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
output_dir: out/sft-cpu
problems: 64
formula_count: "1-2"
max_steps: 3
per_device_train_batch_size: 2
max_length: 1024
learning_rate: 1.0e-4
logging_steps: 1
use_cpu: true
bf16: false
report_to: none
