# The dataset of the paper (Sharan, Hebbale and Kumar, arXiv:2603.14486; MIT).
reader: paper
hub: erads/ClassicalMechanicsV1
hub_split: train
tolerance: 0.01
baselines:
  - {model: Qwen3-14B, score: 0.3496, source: "arXiv:2603.14486, which gives neither prompt nor tolerance"}
