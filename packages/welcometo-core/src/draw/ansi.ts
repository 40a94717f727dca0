// Colour libraries look at `process`, which an engine that runs in a browser may not.

export type Paint = (text: string) => string;
export type Colours = Record<'bold' | 'dim' | 'red' | 'yellow' | 'magenta' | 'cyan', Paint>;

export function coloursFor(isOn: boolean): Colours {
  const paint = (on: number, off: number): Paint =>
    isOn ? (text) => `\x1b[${on}m${text}\x1b[${off}m` : String;
  return {
    bold: paint(1, 22),
    dim: paint(2, 22),
    red: paint(31, 39),
    yellow: paint(33, 39),
    magenta: paint(35, 39),
    cyan: paint(36, 39),
  };
}
