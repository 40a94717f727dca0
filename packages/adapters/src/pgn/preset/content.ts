import type { PresetContent } from '@proj/adapter-api';
import rubric from './rubric.yaml?raw';
import checkStyle from './support/check_style.py?raw';
import driver from './support/driver.py?raw';
import forbidJumps from './support/forbid_jumps.py?raw';
import tagForms from './support/tag_forms.py?raw';

export const content: PresetContent = {
  rubric,
  files: {
    'support/check_style.py': checkStyle,
    'support/driver.py': driver,
    'support/forbid_jumps.py': forbidJumps,
    'support/tag_forms.py': tagForms,
  },
};
