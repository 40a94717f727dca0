import { library } from '@proj/tooling/build';

export default library({ index: 'src/index.ts', play: 'src/play.ts', draw: 'src/draw.ts' });
