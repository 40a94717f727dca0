// The entry `@proj/welcometo-core/draw`: pictures of sheets and game states.
export type { Picture } from './draw/picture.js';
export { readPicture, type PictureReading } from './draw/read-picture.js';
export { drawSvg } from './draw/svg/page.js';
export { drawText } from './draw/text.js';
