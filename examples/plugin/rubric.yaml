version: 1
title: Nim
tests: tests
suites:
  - { name: moves, adapter: nim/move, command: [perl, nim.pl], points: 8 }
checks:
  - { name: short lines, kind: line-length, file: nim.pl, most: 80, points: 2 }
