// The small parts that every view is made of.
import type { JSX } from 'preact';
import { showControls, splitLines } from '@proj/text';

const MOST = { lines: 300, characters: 20_000 };

interface TextProps {
  readonly title: string;
  readonly text: string;
  /** Lines that differ from the same line of this text are marked. */
  readonly against?: string | undefined;
}

export function TextBlock({ title, text, against }: TextProps): JSX.Element {
  const all = splitLines(text.slice(0, MOST.characters).trimEnd());
  const lines = all.slice(0, MOST.lines);
  const others = against === undefined ? lines : splitLines(against);
  const isCut = text.length > MOST.characters || all.length > MOST.lines;
  return (
    <figure class="text">
      <figcaption>{title}</figcaption>
      <pre tabIndex={0}>
        {text.trim() === '' && <i>nothing</i>}
        {lines.map((line, index) => {
          const shown = `${showControls(line)}\n`;
          return line.trimEnd() === others[index]?.trimEnd() ? shown : <mark>{shown}</mark>;
        })}
        {isCut && <i>… the rest is left out</i>}
      </pre>
    </figure>
  );
}

/** A picture is shown as an image, in which a browser runs no script and loads nothing. */
export function Picture({ svg, label }: { svg: string | undefined; label: string }): JSX.Element {
  return <>{svg && <img class="picture" alt={label} src={dataAddress('image/svg+xml', svg)} />}</>;
}

export function dataAddress(type: string, text: string): string {
  // Half of a surrogate pair cannot be encoded.
  const whole = text.replace(/\p{Surrogate}/gu, '\uFFFD');
  return `data:${type};charset=utf-8,${encodeURIComponent(whole)}`;
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly (readonly [value: string, label: string])[];
  readonly onChoose: (value: string) => void;
}

export function Select({ label, value, choices, onChoose }: SelectProps): JSX.Element {
  return (
    <label>
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {choices.map(([choice, text]) => (
          <option value={choice}>{text}</option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly onChoose: (value: string) => void;
}

export function NumberField({ label, value, onChoose }: NumberProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="number"
        min={0}
        value={value}
        onChange={(event) => onChoose(event.currentTarget.value)}
      />
    </label>
  );
}

/** The whole number in a field of the work, or else 1. */
export function wholeNumber(field: string | undefined): number {
  return /^\d{1,9}$/.test(field ?? '') ? Number(field) : 1;
}
