import type { PresetContent } from '@proj/adapter-api';
import rubric from './rubric.yaml?raw';
import countCommits from './support/count_commits.py?raw';
import runUnitTests from './support/run_unit_tests.py?raw';

export const content: PresetContent = {
  rubric,
  files: { 'support/count_commits.py': countCommits, 'support/run_unit_tests.py': runUnitTests },
};
