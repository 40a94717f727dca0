/** How the page asks for each game's program. */
export interface Assignment {
  /** The name of a file that is pasted. */
  readonly file: string;
  readonly hint: string;
  /** Whether each suite has a program of its own, so that the student must say which this is. */
  readonly hasParts?: boolean;
  /** A program with a mistake, for a visitor who has none to try. */
  readonly example?: string;
}

const DIPLOMACY_EXAMPLE = `def diplomacy_solve(reader, writer):
    city = {}
    strength = {}
    orders = [line.split() for line in reader if line.strip()]
    for army, start, action, *target in orders:
        city[army] = target[0] if action == "Move" else start
        strength[army] = 0

    for army, start, action, *target in orders:
        if action == "Support":
            strength[target[0]] += 1

    for army in sorted(city):
        here = [a for a in city if city[a] == city[army]]
        rivals = [a for a in here if a != army]
        if all(strength[army] > strength[a] for a in rivals):
            writer.write(f"{army} {city[army]}\\n")
        else:
            writer.write(f"{army} [dead]\\n")
`;

export const ASSIGNMENTS: Readonly<Record<string, Assignment>> = {
  diplomacy: {
    file: 'Diplomacy.py',
    hint: 'Paste or drop Diplomacy.py here.',
    example: DIPLOMACY_EXAMPLE,
  },
  pgn: { file: 'assignment2.py', hint: 'Paste or drop assignment2.py here.' },
  welcometo: {
    file: 'main.py',
    hint: 'Paste or drop a Python program that reads JSON.',
    hasParts: true,
  },
};
