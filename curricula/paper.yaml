# The mix of the paper's dataset: mechanics, centred on three formulas.
kind: fixed
formula_count: {2: 261, 3: 814, 4: 198, 5: 60, 6: 2}
filters:
  domain: mechanics
