// For `node --require`: says on standard error how much memory the process used at its peak.
process.on('exit', () => process.stderr.write(`peak KiB: ${process.resourceUsage().maxRSS}\n`));
