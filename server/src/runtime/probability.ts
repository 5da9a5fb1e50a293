/** Never rounds a doubt away to 0% or 100%. */
export function percent(probability: number): string {
  if (probability < 0.005) return '<1%';
  return probability >= 0.995 ? '>99%' : `${Math.round(100 * probability)}%`;
}
