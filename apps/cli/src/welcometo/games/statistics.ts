export interface Estimate {
  readonly mean: number;
  /** Student's 95% confidence interval for the mean. One score gives none. */
  readonly interval: readonly [low: number, high: number] | null;
}

const CONFIDENCE = 0.95;

export function estimate(scores: readonly number[]): Estimate {
  const count = scores.length;
  const mean = scores.reduce((sum, score) => sum + score, 0) / count;
  if (count < 2) return { mean, interval: null };
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (count - 1);
  const margin = criticalT(count - 1) * Math.sqrt(variance / count);
  return { mean, interval: [mean - margin, mean + margin] };
}

/** The t that holds 95% of Student's distribution, found by bisecting on its angle. */
export function criticalT(degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 50; step++) {
    const angle = (low + high) / 2;
    if (shareWithin(angle, degrees) < CONFIDENCE) low = angle;
    else high = angle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/** P(|T| ≤ √degrees · tan angle), which for whole degrees of freedom is a finite sum. */
function shareWithin(angle: number, degrees: number): number {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = degrees % 2 === 1;
  let [sum, term] = [0, isOdd ? cos : 1];
  for (let power = degrees % 2; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + sin * sum) : sin * sum;
}
