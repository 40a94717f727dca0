version: 1
reference: solution.py
compare: { tolerance: 1e-6 }
inputs:
  - { int: 1..50, name: n }
  - { int: -1000..1000, count: n }
mistakes: mistakes
