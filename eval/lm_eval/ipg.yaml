task: ipg
custom_dataset: !function ipg_task.load
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: key
process_results: !function ipg_task.process_results
generation_kwargs:
  until: []
  max_gen_toks: 28000
  do_sample: true
  temperature: 0.6
  top_p: 0.95
metric_list:
  - metric: acc
    aggregation: mean
    higher_is_better: true
metadata:
  version: 1
