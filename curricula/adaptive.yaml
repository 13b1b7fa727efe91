# Poses what the policy gets right about half the time.
kind: adaptive
formula_count: 1-10
revisit: 0.08        # the share of problems at counts that are already mastered
explore: 0.04        # the share spread evenly over all counts
mastered: 0.9        # the pass rate at which a count is mastered
learning_rate: 0.08  # how far one rollout moves the estimate, in log odds
