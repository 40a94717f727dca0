// Usage: save-code-cache.cjs PROGRAM ARGUMENT… Runs a built program, and then saves its caches. Each
// run adds to what the runs before it compiled.
const { writeFileSync } = require('node:fs');

// V8 accepts a cache only under the flags that it was saved with, so the program may not change them.
require('node:v8').setFlagsFromString = () => undefined;

process.argv.splice(1, 1);
const { scripts } = require(process.argv[1]);

process.on('exit', () => {
  for (const [path, script] of scripts) writeFileSync(`${path}.cache`, script.createCachedData());
});
