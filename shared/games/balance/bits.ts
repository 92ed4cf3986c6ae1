// Sets of hooks, arms and pieces are bit masks. None has more than 30 members.

/** The first member of a set that is not empty. */
export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function hasBit(set: number, member: number): boolean {
  return ((set >> member) & 1) === 1;
}

export function members(set: number): number[] {
  const list: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) list.push(lowestBit(rest));
  return list;
}
