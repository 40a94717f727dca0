export type { Place } from './place.js';
export { mountViewer, type Viewer, type ViewerOptions } from './viewer.js';
