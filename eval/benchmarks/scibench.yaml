# The three physics sets of SciBench (Wang and others, 2024; MIT).
reader: scibench
hub: xw27/scibench
hub_split: train
tolerance: 0.05
