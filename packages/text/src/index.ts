export { decodeText, utf16Kind } from './decode.js';
export { formatDiagnostic, type Diagnostic } from './diagnostic.js';
export { escapeMarkup, quote, showControls } from './escape.js';
export { lineAt, placeAt, splitLines, type Place } from './lines.js';
