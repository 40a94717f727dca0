import type { PresetContent } from '@proj/adapter-api';
import rubric from './rubric.yaml?raw';
import driver from './support/driver.py?raw';
import forbidJumps from './support/forbid_jumps.py?raw';

export const content: PresetContent = {
  rubric,
  files: { 'support/driver.py': driver, 'support/forbid_jumps.py': forbidJumps },
};
