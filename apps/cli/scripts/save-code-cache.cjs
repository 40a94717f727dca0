// Runs the program, and then saves its caches. Each run adds to what the runs before it compiled.
const { writeFileSync } = require('node:fs');
const { scripts } = require('../dist/arbiter.cjs');

process.on('exit', () => {
  for (const [path, script] of scripts) writeFileSync(`${path}.cache`, script.createCachedData());
});
