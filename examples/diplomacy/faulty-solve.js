// A student's solver with one mistake: a supporter that is attacked, but wins, still gives support.
import { readFileSync } from 'node:fs';

const armies = readFileSync(0, 'utf8')
  .split('\n')
  .filter((line) => line.trim() !== '')
  .map((line) => {
    const [name, start, action, object] = line.trim().split(/\s+/);
    return {
      name,
      city: action === 'Move' ? object : start,
      helps: action === 'Support' && object,
    };
  });

const rivals = (army) => armies.filter((other) => other !== army && other.city === army.city);

function survivors(canSupport) {
  const strength = (army) => canSupport.filter(({ helps }) => helps === army.name).length;
  return armies.filter((army) => rivals(army).every((rival) => strength(rival) < strength(army)));
}

const unattacked = armies.filter((army) => rivals(army).length === 0);
const living = survivors(survivors(unattacked));
for (const army of armies.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
  console.log(army.name, living.includes(army) ? army.city : '[dead]');
}
