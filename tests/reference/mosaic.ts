// Mosaic's rules in plain code: a grid of objects, searched afresh whenever a question is asked.
// It shares nothing with the product, which the tests and the benchmark compare with it.

export type ToolName = 'brush' | 'bucket' | 'seal';

export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly neighbours: Cell[];
  readonly target: number | null;
  painted: boolean;
  obstacle: 'clay' | 'doubleClay' | 'cage' | 'moss' | null;
  piece: { color: number; tool: ToolName | null } | null;
}

export interface Level {
  readonly moves: number;
  readonly spawnColors: readonly number[];
  readonly rows: readonly string[];
  readonly obstacles?: readonly string[];
  readonly rules?: Partial<typeof DEFAULTS>;
}

const DEFAULTS = {
  protectPainted: true,
  guidance: 0.3,
  tools: true,
  toolThresholds: [7, 10, 13] as readonly number[],
  bucketCapacity: 8,
  sealRadius: 2,
};
const OBSTACLES: Record<string, Cell['obstacle']> = { 1: 'clay', 2: 'doubleClay', C: 'cage', Y: 'moss' };

export const isTile = (cell: Cell) => cell.piece !== null && cell.piece.tool === null;
export const isFreeTile = (cell: Cell) => isTile(cell) && cell.obstacle === null;
export const isOpenTarget = (cell: Cell) => cell.target !== null && !cell.painted && cell.obstacle === null;
const distance = (a: Cell, b: Cell) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function pick<T>(items: readonly T[], random: () => number): T {
  return items[Math.floor(random() * items.length)];
}

function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

export class PlainGame {
  readonly rules: typeof DEFAULTS;
  /** In reading order. */
  readonly cells: Cell[] = [];
  /** Each from the top down. */
  readonly columns: Cell[][];
  readonly targets: Cell[];
  movesLeft: number;
  status: 'playing' | 'won' | 'lost' = 'playing';

  constructor(
    private readonly level: Level,
    private readonly random: () => number,
  ) {
    this.rules = { ...DEFAULTS, ...level.rules };
    this.movesLeft = level.moves;
    this.columns = [...level.rows[0]].map(() => []);
    level.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const obstacle = OBSTACLES[level.obstacles?.[y][x] ?? '.'] ?? null;
        const target = row[x] === '.' ? null : 'TKMSZ'.indexOf(row[x]);
        const holdsTile = obstacle === null || obstacle === 'cage';
        const piece = holdsTile ? { color: pick(level.spawnColors, random), tool: null } : null;
        const cell: Cell = { x, y, neighbours: [], target, painted: false, obstacle, piece };
        if (x > 0) link(cell, this.columns[x - 1][y]);
        if (y > 0) link(cell, this.columns[x][y - 1]);
        this.cells.push(cell);
        this.columns[x].push(cell);
      }
    });
    this.targets = this.cells.filter((cell) => cell.target !== null);
    this.shuffleIfStuck();
  }

  /** The tiles of one colour linked to this one, itself included. */
  groupAt(start: Cell): Cell[] {
    const group = [start];
    for (const cell of group) {
      for (const other of cell.neighbours) {
        if (isTile(other) && other.piece!.color === start.piece!.color && !group.includes(other))
          group.push(other);
      }
    }
    return group;
  }

  isLegal(cell: Cell): boolean {
    return Boolean(cell.piece?.tool) || (isFreeTile(cell) && this.groupAt(cell).length >= 2);
  }

  hitBy(group: Cell[]): Cell[] {
    const hit: Cell[] = [];
    for (const cell of group) {
      for (const other of cell.neighbours) {
        if (other.obstacle !== null && other.obstacle !== 'cage' && !hit.includes(other)) hit.push(other);
      }
    }
    return hit;
  }

  toolFor(size: number): ToolName | null {
    const [brush, bucket, seal] = this.rules.toolThresholds;
    if (!this.rules.tools || size < brush) return null;
    return size >= seal ? 'seal' : size >= bucket ? 'bucket' : 'brush';
  }

  spentWith(tool: Cell): Cell[] {
    return [tool, ...tool.neighbours.filter((other) => other.piece?.tool === tool.piece!.tool)];
  }

  brushLines(brush: Cell): Cell[] {
    const combined = this.spentWith(brush).length > 1;
    return this.cells.filter(({ x, y }) => y === brush.y || (combined && x === brush.x));
  }

  /** What a bucket or a seal paints. */
  paintedBy(tool: Cell, random: () => number): Cell[] {
    const combined = this.spentWith(tool).length > 1;
    const open = this.targets.filter(isOpenTarget);
    if (tool.piece!.tool === 'seal') {
      return open.filter((cell) => distance(cell, tool) <= this.rules.sealRadius * (combined ? 2 : 1));
    }
    const byColor = [0, 1, 2, 3, 4].map((color) => open.filter((cell) => cell.target === color));
    const most = Math.max(...byColor.map((cells) => cells.length));
    let wanted = byColor[tool.piece!.color];
    if (wanted.length === 0) {
      const fullest = byColor.filter((cells) => cells.length === most);
      wanted = pick(fullest, random);
    }
    return shuffled(wanted, random)
      .sort((a, b) => distance(a, tool) - distance(b, tool))
      .slice(0, this.rules.bucketCapacity * (combined ? 3 : 1));
  }

  play(cell: Cell): void {
    this.movesLeft--;
    const removedMoss = this.resolve(cell);
    this.fall();
    this.refill();
    if (this.targets.every((target) => target.painted)) this.status = 'won';
    else if (this.movesLeft === 0) this.status = 'lost';
    else {
      if (!removedMoss) this.growMoss();
      this.shuffleIfStuck();
    }
  }

  /** True if it removed moss. */
  resolve(cell: Cell): boolean {
    if (cell.piece!.tool === null) return this.tapGroup(cell);
    const { color, tool } = cell.piece!;
    const spent = this.spentWith(cell);
    if (tool === 'brush') {
      const lines = this.brushLines(cell).filter(isFreeTile);
      for (const other of [...lines, ...spent]) other.piece = { color, tool: null };
    } else {
      for (const target of this.paintedBy(cell, this.random)) target.painted = true;
      for (const other of spent) other.piece = null;
    }
    return false;
  }

  private tapGroup(tapped: Cell): boolean {
    const { color } = tapped.piece!;
    const group = this.groupAt(tapped);
    for (const cell of group) {
      if (cell.obstacle === 'cage') {
        cell.obstacle = null;
        continue;
      }
      cell.piece = null;
      if (cell.target === color) cell.painted = true;
      else if (!this.rules.protectPainted) cell.painted = false;
    }
    const hit = this.hitBy(group);
    const removedMoss = hit.some((cell) => cell.obstacle === 'moss');
    for (const cell of hit) cell.obstacle = cell.obstacle === 'doubleClay' ? 'clay' : null;
    const tool = this.toolFor(group.length);
    if (tool) tapped.piece = { color, tool };
    return removedMoss;
  }

  fall(): void {
    for (const column of this.columns) {
      let floor = column.length - 1;
      for (let y = floor; y >= 0; y--) {
        const { piece, obstacle } = column[y];
        if (obstacle) floor = y - 1;
        else if (piece) {
          column[y].piece = null;
          column[floor--].piece = piece;
        }
      }
    }
  }

  private refill(): void {
    const { spawnColors } = this.level;
    for (const column of this.columns) {
      for (const cell of column) {
        if (cell.obstacle || cell.piece) break;
        const wanted = column.filter(({ target, painted }) => !painted && spawnColors.includes(target!));
        const guided = wanted.length > 0 && this.random() < this.rules.guidance;
        const color = guided ? pick(wanted, this.random).target! : pick(spawnColors, this.random);
        cell.piece = { color, tool: null };
      }
    }
  }

  private growMoss(): void {
    const moss = this.cells.filter((cell) => cell.obstacle === 'moss');
    const candidates = [...new Set(moss.flatMap((cell) => cell.neighbours))].filter(isFreeTile);
    if (candidates.length === 0) return;
    const cell = pick(candidates, this.random);
    cell.piece = null;
    cell.obstacle = 'moss';
  }

  private shuffleIfStuck(): void {
    for (let tries = 0; !this.cells.some((cell) => this.isLegal(cell)); tries++) {
      if (tries === 20) {
        this.status = 'lost';
        return;
      }
      const free = this.cells.filter(isFreeTile);
      const pieces = free.map((cell) => cell.piece);
      shuffled(pieces, this.random).forEach((piece, i) => (free[i].piece = piece));
    }
  }
}

function link(a: Cell, b: Cell): void {
  a.neighbours.push(b);
  b.neighbours.push(a);
}
