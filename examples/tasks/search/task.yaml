version: 1
module: search.py
reference: solution.py
inputs:
  - call: position
    arguments:
      - { int: -99..99 }
      - { tuple: { int: -99..99 }, length: 0..12, sorted: true }
