# For `vllm serve Qwen/Qwen3-14B --config qwen3-14b.yaml`, which `ipg eval --serve` runs.
# The weights take about 30 GB in bfloat16. On several GPUs, add tensor-parallel-size.
host: 127.0.0.1
reasoning-parser: qwen3
max-model-len: 32768
gpu-memory-utilization: 0.9
