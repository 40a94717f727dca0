import { library } from '@proj/tooling/build';

export default library({
  index: 'src/index.ts',
  node: 'src/node.ts',
  openings: 'src/openings.ts',
  steps: 'src/steps.ts',
});
