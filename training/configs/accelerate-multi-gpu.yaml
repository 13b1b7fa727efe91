# Data parallel over the GPUs of one machine. Each holds the whole model, and its own vLLM.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
mixed_precision: bf16
num_machines: 1
num_processes: 8
