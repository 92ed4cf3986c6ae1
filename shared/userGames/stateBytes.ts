const [HEADER, FIELD] = [24, 8];

/** About how much memory a state takes, if it shares nothing with another. No clock or heap is asked, so it repeats. */
export function stateBytes(state: unknown): number {
  let bytes = 0;
  const parts = new Set([state]);
  for (const part of parts) {
    if (typeof part === 'string') bytes += HEADER + part.length;
    else if (ArrayBuffer.isView(part)) bytes += 6 * HEADER + part.byteLength;
    else if (typeof part === 'object' && part !== null) {
      const inside: unknown[] =
        part instanceof Map || part instanceof Set ? [...(part as Set<unknown>)] : Object.values(part);
      bytes += HEADER + FIELD * inside.length;
      for (const one of inside) parts.add(one);
    }
  }
  return bytes;
}
