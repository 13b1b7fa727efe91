# Qwen3-14B with LoRA, sized for one GPU of 141 GB: the trainer and vLLM each hold 30 GB of weights.
# On 80 GB, pass --model_name_or_path Qwen/Qwen3-8B.
model_name_or_path: Qwen/Qwen3-14B
dtype: bfloat16
output_dir: out/grpo-qwen3
curriculum: adaptive
use_peft: true
lora_r: 16
lora_alpha: 32
lora_target_modules: all-linear
use_vllm: true
vllm_mode: colocate
vllm_gpu_memory_utilization: 0.45
vllm_max_model_length: 13312
# Thinking needs room, and a reply that still runs out is left out of the loss.
max_completion_length: 12288
mask_truncated_completions: true
temperature: 1.0
num_generations: 8
per_device_train_batch_size: 1
gradient_accumulation_steps: 64
learning_rate: 1.0e-5
max_steps: 500
eval_strategy: steps
eval_steps: 50
per_device_eval_batch_size: 1
num_generations_eval: 1
logging_steps: 1
save_steps: 25
report_to: none
