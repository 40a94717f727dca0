import { addressesOf, LIMITS, type Sheet, type Variant } from '../model/sheet.js';
import { placeOf, type Report } from '../problem.js';
import { counted, nameNumber } from '../words.js';
import { checkStreet } from './street-rules.js';

/** Every rule of a sheet. It does not ask whether a game could have led to it. */
export function checkSheet(sheet: Sheet, variant: Variant, report: Report): void {
  checkCounters(sheet, report);
  sheet.streets.forEach((street, index) => checkStreet(street, index, report));
  checkRoundabouts(sheet, variant, report);
}

export function checkCounters({ agents, refusals, temps }: Sheet, report: Report): void {
  if (agents.length !== LIMITS.agents.length) {
    const message = `agents has one entry for each estate size from 1 to 6, not ${agents.length}`;
    report({ code: 'agent-count', pointer: '/agents', message });
  }
  LIMITS.agents.forEach((most, index) => {
    const count = agents[index] ?? 0;
    if (count <= most) return;
    const limit = `estates of size ${index + 1} take at most ${counted(most, 'agent')}`;
    const message = `${limit}, not ${nameNumber(count)}`;
    report({ code: 'agent-limit', pointer: `/agents/${index}`, message });
  });
  if (refusals > LIMITS.refusals) {
    const message = `a sheet has at most ${LIMITS.refusals} refusals, not ${nameNumber(refusals)}`;
    report({ code: 'refusal-limit', pointer: '/refusals', message });
  }
  if (temps > LIMITS.temps) {
    const message = `a sheet has at most ${LIMITS.temps} temps, not ${nameNumber(temps)}`;
    report({ code: 'temp-limit', pointer: '/temps', message });
  }
}

export function mostRoundabouts(variant: Variant): number {
  return variant === 'advanced' ? LIMITS.roundabouts : 0;
}

function checkRoundabouts(sheet: Sheet, variant: Variant, report: Report): void {
  const most = mostRoundabouts(variant);
  for (const site of addressesOf(sheet, 'roundabout').slice(most)) {
    const [code, message] =
      variant === 'base'
        ? (['advanced-only', 'roundabouts belong to the advanced variant'] as const)
        : (['roundabout-limit', `a sheet has at most ${most} roundabouts`] as const);
    report({ code, ...placeOf(site), message });
  }
}
