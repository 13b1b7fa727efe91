# JEEBench (Arora, Singh and Mausam, 2023; MIT), scored by its own rules.
reader: jeebench
hub: daman1209arora/jeebench
hub_split: test
baselines:
  - {model: "GPT-4, chain of thought", score: 0.350, source: "its authors' recorded answers"}
  - {model: GPT-3.5, score: 0.177, source: "its authors' recorded answers"}
  - {model: "GPT-4, chain of thought", subset: phy, score: 0.335, source: "its authors' recorded answers"}
  - {model: GPT-3.5, subset: phy, score: 0.173, source: "its authors' recorded answers"}
  - {model: Qwen3-14B, subset: phy, score: 0.4797, source: "arXiv:2603.14486, which gives no prompt"}
