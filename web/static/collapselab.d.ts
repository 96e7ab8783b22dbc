/** Starts a lab. Keep it for many calls. */
export function load(): Promise<Lab>;

/** Bad input rejects with an `Error` that names the field, file or line at fault, and the lab stays usable. */
export interface Lab {
  run<S extends Scene>(scene: S, files?: Files): Promise<Results[S['lab']]>;
  /** The scene's view at the scene's step: by default the finished picture. */
  export(scene: Scene, files: Files | undefined, format: 'png', options?: { scale?: number }): Promise<Uint8Array>;
  /** The text after `#` in a permalink. */
  link(scene: Scene, files?: Files): Promise<string>;
  /** Takes a permalink or its fragment. `notice` is set if another solver version made it. */
  open(fragment: string): Promise<{ scene: Scene; files: Files; notice?: string }>;
}

/** Inputs by name, with `/` between folders. */
export type Files = Record<string, Uint8Array>;

export type Scene = OverlappingScene | TiledScene;

export interface Results {
  overlapping: OverlappingResult;
  tiled: TiledResult;
}

/** Any finite numbers of 0 or more, by a tile's name, a pattern's pixels or a colour. */
export type Weights = Record<string, number>;

export interface SolverFields {
  width?: number;
  height?: number;
  periodic?: boolean;
  seed?: number;
  heuristic?: 'entropy' | 'mrv' | 'scanline' | 'outward' | 'random';
  recovery?: 'auto' | 'none' | 'restart' | 'backtrack' | 'repair';
  weights?: Weights;
  /** Each applies once `step` steps have been taken. */
  changes?: { step: number; weights: Weights }[];
  /** The step that the page and an export show; -1 is the last. `run` always goes to the end. */
  step?: number | null;
  view?: 'picture' | 'entropy' | 'options' | 'order' | 'trouble';
}

export interface OverlappingScene extends SolverFields {
  lab: 'overlapping';
  /** A file, or a built-in sample. */
  sample?: string;
  n?: number;
  symmetry?: number;
  periodicInput?: boolean;
  ground?: boolean;
}

export interface TiledScene extends SolverFields {
  lab: 'tiled';
  /** An XML file, or a built-in tileset. */
  tileset?: string;
  subset?: string;
  /** In place of a tileset: a map to learn from, as a file or built in. */
  example?: string;
}

export interface SolverResult {
  status: 'solved' | 'unsatisfiable' | 'gave-up';
  /** Why the status is not `solved`. */
  reason?: string;
  stats: { patterns: number; observations: number; contradictions: number; backtracks: number; repairs: number; restarts: number };
  width: number;
  height: number;
  /** The cell that was empty when the run ended. */
  contradiction?: { x: number; y: number };
}

export interface OverlappingResult extends SolverResult {
  /** Row-major RGBA, not premultiplied. */
  pixels: Uint8Array;
}

export interface TiledResult extends SolverResult {
  /** Row-major `"name k"`, and `null` where a cell is not decided. */
  tiles: (string | null)[];
}
