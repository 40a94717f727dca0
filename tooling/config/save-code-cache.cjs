// Usage: save-code-cache.cjs PROGRAM ARGUMENT… Runs a built program, and then saves its caches. Each
// run adds to what the runs before it compiled.
const { writeFileSync } = require('node:fs');

// A cache is read before the program changes any of V8's flags, so it must be saved without them.
require('node:v8').setFlagsFromString = () => undefined;

process.argv.splice(1, 1);
const { scripts } = require(process.argv[1]);

process.on('exit', () => {
  for (const [path, script] of scripts) writeFileSync(`${path}.cache`, script.createCachedData());
});
