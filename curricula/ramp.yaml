# From one formula to ten, on a timetable. Each stage keeps some of the one before.
kind: staged
stages:
  - {problems: 2000, formula_count: 1-2}
  - {problems: 4000, formula_count: 2-4}
  - {problems: 6000, formula_count: 3-6}
  - {problems: 8000, formula_count: 5-8}
  - {formula_count: 6-10}
