import type { PresetContent } from '@proj/adapter-api';
import rubric from './rubric.yaml?raw';
import callModule from './support/call_module.py?raw';
import countCommits from './support/count_commits.py?raw';
import runUnitTests from './support/run_unit_tests.py?raw';

export const content: PresetContent = {
  rubric,
  files: {
    'support/call_module.py': callModule,
    'support/count_commits.py': countCommits,
    'support/run_unit_tests.py': runUnitTests,
  },
};
