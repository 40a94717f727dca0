import { library } from '@proj/tooling/build';

export default library({
  index: 'src/index.ts',
  play: 'src/play.ts',
  steps: 'src/steps.ts',
  draw: 'src/draw.ts',
});
