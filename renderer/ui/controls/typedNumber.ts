export interface NumberRules {
  readonly min: number;
  readonly max: number;
  /** 1 unless given. Typed values are rounded to it. */
  readonly step?: number;
  /** The value is a share, shown as a percentage. */
  readonly percent?: boolean;
}

export function withinRules(value: number, { min, max, step = 1 }: NumberRules): number {
  return Math.min(max, Math.max(min, Number((Math.round(value / step) * step).toFixed(6))));
}

/** What a designer meant by this text, or undefined if it is no number. `80`, `80%` and `0,8` are one share. */
export function readNumber(text: string, rules: NumberRules): number | undefined {
  const plain = text.normalize('NFKC').replace(/\s/g, '').replace('−', '-');
  const grouped = rules.max >= 1000 && (rules.step ?? 1) >= 1 && /^\d{1,3}([,.]\d{3})+$/.test(plain);
  const match = /^([+-]?(?:\d+\.?\d*|\.\d+))(%?)$/.exec(
    grouped ? plain.replace(/[,.]/g, '') : plain.replace(',', '.'),
  );
  if (!match) return undefined;
  const value = Number(match[1]);
  return withinRules(rules.percent && (match[2] || value > 1) ? value / 100 : value, rules);
}

export function showNumber(value: number, { percent }: NumberRules): string {
  return percent ? `${Number((value * 100).toFixed(4))}%` : String(value);
}
