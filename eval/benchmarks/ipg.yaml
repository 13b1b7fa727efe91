# Our own frozen test set. --fresh draws another like it, and --data takes any file of records.
reader: records
file: ipg-v1.jsonl.gz
tolerance: 0.01
