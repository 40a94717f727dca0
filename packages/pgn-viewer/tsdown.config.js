import { library } from '@proj/tooling/build';

export default library(
  { index: 'src/index.ts' },
  { format: 'esm', copy: [{ from: 'src/style.css' }] },
);
