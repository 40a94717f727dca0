export { sharingProcesses as default } from '@proj/tooling/vitest';
