import { program } from '@proj/tooling/build';

const viewerStyle = 'node_modules/@proj/pgn-viewer/dist/style.css';

export default [
  program({ arbiter: 'src/bin.ts', run: 'src/run.ts', 'pgn-worker': 'src/pgn/worker.ts' }),
  // The script and the style that `pgn view` puts in its page.
  {
    entry: { 'pgn-viewer': 'src/pgn/viewer/main.ts' },
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    dts: false,
    logLevel: 'warn',
    deps: { onlyBundle: false },
    copy: [{ from: viewerStyle, rename: 'pgn-viewer.css' }],
  },
];
