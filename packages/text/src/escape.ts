/** Controls but tab and line feed, marks that reorder text, and what XML 1.0 forbids. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;

/** Spells out each character that could steer a terminal or break an XML file, as `\x1b`. */
export function showControls(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).padStart(2, '0')}`;
  });
}

/** Text that stays text in HTML, SVG and XML, as content or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return showControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A user's name for something, safe to put in one line of a terminal. */
export function oneLine(text: string): string {
  return showControls(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}

/** A user's word or line for a message: in quotes, on one line, and cut if it is long. */
export function quote(text: string, most: number = 60): string {
  const shown = text.length > most ? `${text.slice(0, most)}…` : text;
  return `"${oneLine(shown)}"`;
}
