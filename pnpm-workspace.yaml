packages:
  - packages/*
  - apps/*
  - tooling
  - tooling/bench
  - tooling/compatibility
  - tooling/release
engineStrict: true
savePrefix: ''
# They work without their install scripts.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
# .npmrc silences npm's banner; pnpm reads that file too, and would hide even its errors.
loglevel: info
# The tools live in tooling/package.json, so that `npm install` of a git URL does not install them twice.
publicHoistPattern:
  - '@changesets/cli'
  - '@types/node'
  - '@vitest/coverage-v8'
  - eslint
  - fast-check
  - prettier
  - tsdown
  - turbo
  - typescript
  - vitest
overrides:
  # chessops, a peer that we compare with, asks for a release that refuses Node 20.
  'chessops>@badrap/result': 0.2.13
  # So does tsdown's declaration bundler. These releases accept it.
  'rolldown-plugin-dts>ast-kit': 3.0.0-beta.1
  'ast-kit>@babel/parser': 8.0.0-rc.3
  '@babel/parser@8.0.0-rc.3>@babel/types': 8.0.0-rc.3
  '@babel/generator@8.0.0-rc.3>@babel/types': 8.0.0-rc.3
  '@babel/generator@8.0.0-rc.3>@babel/parser': 8.0.0-rc.3
  '@babel/types@8.0.0-rc.3>@babel/helper-string-parser': 8.0.0-rc.3
  '@babel/types@8.0.0-rc.3>@babel/helper-validator-identifier': 8.0.0-rc.3
