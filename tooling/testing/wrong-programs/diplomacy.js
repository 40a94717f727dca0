// A solver written from the rules alone. `has(name)` switches on one mistake.

function read(input, has) {
  const lines = input.split('\n').filter((line) => line.trim() !== '');
  const armies = lines.map((line) => {
    const [name, start, action, target] = line.trim().split(/\s+/);
    const end = action === 'Move' ? target : start;
    return { name, start, action, target, end };
  });
  if (has('reads ten armies at most')) return armies.slice(0, 10);
  if (has('knows no army Z')) return armies.filter(({ name }) => name !== 'Z');
  return armies;
}

export function solve(input, has) {
  const armies = read(input, has);
  const sorted = armies.toSorted((a, b) => a.name.localeCompare(b.name));
  const named = (name) =>
    has('finds an army by its place in the alphabet')
      ? sorted[name.charCodeAt(0) - 65]
      : armies.find((army) => army.name === name);
  const same = (a, b) => {
    if (has('compares cities by first letter')) return a[0] === b[0];
    if (has('compares cities by prefix')) return a.startsWith(b) || b.startsWith(a);
    return a === b;
  };
  const swaps = (a, b) => a !== b && a.end === b.start && b.end === a.start;
  const rivals = (army) =>
    armies.filter(
      (other) =>
        other !== army &&
        (same(other.end, army.end) || (has('a swap is a fight') && swaps(army, other))),
    );
  const supporters = (army) =>
    armies.filter((other) => other.action === 'Support' && named(other.target) === army);
  const orders = (army) => supporters(army).length;

  function isCut(supporter) {
    const attackers = rivals(supporter);
    const helped = named(supporter.target);
    const line = armies.indexOf(supporter);
    if (has('only an earlier line cuts')) return attackers.some((a) => armies.indexOf(a) < line);
    if (has('only a later line cuts')) return attackers.some((a) => armies.indexOf(a) > line);
    if (has('the supported army cannot cut')) return attackers.some((a) => a !== helped);
    if (has('two attackers cancel out')) return attackers.length % 2 === 1;
    if (has('a supported supporter is not cut') && orders(supporter) > 0) return false;
    if (has('mutual support is not cut') && helped.target === supporter.name) return false;
    if (has('only a supported attacker cuts')) return attackers.some((a) => orders(a) > 0);
    if (has('a supported attacker does not cut')) return attackers.some((a) => orders(a) === 0);
    if (has('support for a holder is not cut') && helped.action === 'Hold') return false;
    return attackers.length > 0;
  }

  function strength(army) {
    const all = supporters(army);
    const good = all.filter((supporter) => !isCut(supporter));
    const cut = all.length - good.length;
    if (has('one cut voids every support') && cut > 0) return 0;
    if (has('one support at most is cut')) return all.length - Math.min(cut, 1);
    if (has('strength stops at 2')) return Math.min(good.length, 2);
    if (has('strength stops at 3')) return Math.min(good.length, 3);
    if (has('a supporter cannot be supported') && army.action === 'Support') return 0;
    if (has('support is passed along')) return good.reduce((sum, s) => sum + 1 + orders(s), 0);
    if (has('each attacker subtracts a support')) {
      return all.length - all.reduce((sum, s) => sum + rivals(s).length, 0);
    }
    return good.length;
  }

  function lives(army) {
    const others = rivals(army);
    if (others.length === 0) return true;
    const mine = strength(army);
    const theirs = others.map(strength);
    const best = Math.max(...theirs);
    if (has('must beat the others together')) return mine > theirs.reduce((a, b) => a + b);
    if (has('fights the first three rivals')) return mine > Math.max(...theirs.slice(0, 3));
    if (has('supported armies share a tie') && mine === best && mine > 0) return true;
    if (has('the defender wins a supported tie') && mine === best && mine > 0)
      return army.action !== 'Move';
    if (has('a tie below the top kills all') && new Set(theirs).size < theirs.length) return false;
    if (has('the third wins a tie at the top')) {
      return (
        !theirs.includes(mine) &&
        theirs.every((n) => n < mine || theirs.indexOf(n) !== theirs.lastIndexOf(n))
      );
    }
    const battles = [...new Set(armies.filter((a) => rivals(a).length > 0).map((a) => a.end))];
    if (has('settles two battles at most') && battles.indexOf(army.end) >= 2) return true;
    if (has('keeps the best strength from the last battle')) {
      const earlier = armies.filter((a) =>
        battles.slice(0, battles.indexOf(army.end)).includes(a.end),
      );
      if (earlier.some((a) => strength(a) > mine)) return false;
    }
    return mine > best;
  }

  function fate(army) {
    const next = armies.find((other) => other !== army && other.start === army.end);
    if (
      has('a mover bounces when the army that left dies') &&
      next?.action === 'Move' &&
      !lives(next) &&
      lives(army)
    ) {
      return army.start;
    }
    if (has('a ring of three stands still') && next?.action === 'Move') {
      const third = armies.find((other) => other !== next && other.start === next.end);
      if (third && third !== army && third.end === army.start) return army.start;
    }
    return lives(army) ? army.end : '[dead]';
  }

  return sorted.map((army) => `${army.name} ${fate(army)}\n`).join('');
}
