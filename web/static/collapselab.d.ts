/** Starts a lab. Keep it for many calls. */
export function load(): Promise<Lab>;

/** Bad input rejects with an `Error` that names the field, file or line at fault, and the lab stays usable. */
export interface Lab {
  run<S extends Scene>(scene: S, files?: Files): Promise<Results[S['lab']]>;
  /**
   * A `png` of the scene's view at its step, a `gif` of the run up to there, the `csv` of a picture or an experiment, a zip with a `tmx` map
   * or a `tileset`, the `svg` of metaballs, a seating or a poem, a poem's `txt`, the `glb` of a city's chunks or a mesh's levels, a mesh's `obj`, or a maze's `map`.
   * With `seeds`, a zip of that many finished pictures.
   */
  export(scene: Scene, files: Files | undefined, format: 'png' | 'gif' | 'csv' | 'tmx' | 'tileset' | 'svg' | 'txt' | 'glb' | 'obj' | 'map', options?: { scale?: number; seeds?: number }): Promise<Uint8Array>;
  /** Finds faults in the rules, and the neighbourhoods that contradict most often. */
  audit(scene: SolverScene, files?: Files): Promise<Audit>;
  /** Searches for weights that give the scene's `shares`. */
  fit(scene: SolverScene, files?: Files): Promise<Fit>;
  /** Judges the answer to the task of the scene's lesson. */
  check(scene: Scene, files?: Files): Promise<{ correct: boolean; feedback: string; hint?: string }>;
  /** The text after `#` in a permalink. */
  link(scene: Scene, files?: Files): Promise<string>;
  /** Takes a permalink or its fragment. `notice` is set if another solver version made it. */
  open(fragment: string): Promise<{ scene: Scene; files: Files; notice?: string }>;
}

/** Inputs by name, with `/` between folders. */
export type Files = Record<string, Uint8Array>;

export type SolverScene = OverlappingScene | TiledScene;
export type Scene = SolverScene | HierarchyScene | SeatingScene | SonnetScene | CityScene | CompareScene | ExperimentScene | MetaballsScene | MazeScene | MeshScene;

export interface Results {
  overlapping: OverlappingResult;
  tiled: TiledResult;
  /** `paths` has the way from the root to each tile, with `/` between the nodes. */
  hierarchy: TiledResult & { paths: (string | null)[] };
  /** `tables` and `lines` are empty unless the status is `solved`. `conflict` has the indexes of a few rules that cannot hold together. */
  seating: Ending & { tables: (string | null)[][]; conflict?: number[] };
  /** `unknown` has the words of the text that cannot be pronounced. */
  sonnet: Ending & { lines: string[]; unknown: string[] };
  /** `size` is x, up and z. `modules` holds `"name k"`, x fastest, then z, then up. */
  city: { chunks: { at: [number, number]; size: [number, number, number]; modules: string[]; fallback?: boolean }[] };
  compare: { results: [SolverResult, SolverResult] };
  experiment: ExperimentResult;
  /** `pixels` is row-major RGBA. */
  metaballs: { width: number; height: number; pixels: Uint8Array };
  maze: MazeResult;
  /** In the model's own units. `stopped` says why there are more triangles than were asked for. */
  mesh: { positions: Float32Array; indices: Uint32Array; stopped?: string };
}

/** Any finite numbers of 0 or more, by a tile's name, a pattern's pixels or a colour. */
export type Weights = Record<string, number>;

export interface Point {
  x: number;
  y: number;
}

/** `tile` is `"name"` for any variant, `"name k"` for one, a pattern's pixels, or `"#rrggbb"` for one pixel. */
export interface Pin extends Point {
  tile: string;
}

/** Pins in bulk: each square has the number of its tile from 1, or 0 for none. */
export interface Layer {
  tiles: string[];
  rows: number[][];
  /** In `held`, it stands in for the scene's. */
  seed?: number;
}

export interface Audit {
  findings: { kind: 'dead-side' | 'never' | 'border' | 'seam'; tiles: string[]; down?: boolean; text: string }[];
  /** How many further findings are left out. */
  more: number;
  seeds: number;
  failed: number;
  width: number;
  height: number;
  /** Neighbours lie left, right, above and below, and are `""` where they make no difference. */
  holes: { neighbours: [string, string, string, string]; seeds: number }[];
}

export interface Fit {
  weights: Weights;
  shares: { name: string; asked: number; got: number; least: number; most: number }[];
  seeds: number;
  reached: boolean;
}

export interface Strategy {
  heuristic: 'entropy' | 'mrv' | 'scanline' | 'outward' | 'random';
  recovery: 'auto' | 'none' | 'restart' | 'backtrack' | 'repair' | 'blocks';
}

export type View = 'picture' | 'entropy' | 'options' | 'order' | 'trouble';

export interface CommonFields {
  /** The step that the page and an export show; -1 is the last. `run` always goes to the end. */
  step?: number;
  /** Switches slow motion on, and says how far into the step the page is; -1 is its end. */
  tick?: number;
  lesson?: Lesson;
}

export interface Lesson {
  title: string;
  text?: string;
  task?: { question: string; hint?: string } & (
    | { kind: 'next-cell'; step?: number }
    | { kind: 'options'; step?: number; cell: Point }
    | { kind: 'contradiction'; step?: number; most: number }
    | { kind: 'share'; tile: string; share: number }
    | { kind: 'finish'; most?: number }
    | { kind: 'moment'; moment: 'contradiction' | 'backtrack' | 'repair' | 'restart' | 'block' }
    | { kind: 'outlines'; outlines: number; holes?: number }
    | { kind: 'cheapest' | 'mislead' }
    | { kind: 'budget'; most: number; share: number }
  );
  /** The scene as the teacher set it. The page fills this in. */
  start?: Scene;
  answer?: { cell?: Point; tiles?: string[]; step?: number };
}

export interface SolverFields extends CommonFields, Partial<Strategy> {
  width?: number;
  height?: number;
  periodic?: boolean;
  seed?: number;
  weights?: Weights;
  /** Each applies once `step` steps have been taken. A `move` is then the next choice. */
  changes?: { step: number; weights?: Weights; move?: Pin }[];
  pins?: Pin[];
  bans?: Pin[];
  /** The tile or colour of the outermost squares. */
  border?: string;
  locked?: Layer;
  held?: Layer;
  counts?: { tile: string; min?: number; max?: number }[];
  /** Joins the points by a path, or without points, all that is walkable. */
  connect?: { walkable: string[]; points?: Point[] };
  /** What `fit` aims at, from 0 to 1. */
  shares?: Weights;
  view?: View;
  /** The cell that is selected on the page. */
  cell?: Point;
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
  /** An XML file, a Tiled map, or a built-in tileset. */
  tileset?: string;
  subset?: string;
  /** In place of a tileset: a map to learn from, as a file or built in. */
  example?: string;
}

/** A weight is named by its edge, as `"land/forest"`, and a pin may name any node. */
export interface HierarchyScene extends SolverFields {
  lab: 'hierarchy';
  tileset?: string;
  /** The root comes first. `patch` is about how many cells wide the regions are that its children form. */
  metas?: { name: string; color: string; patch?: number; inland?: boolean; children: { name: string; weight: number }[] }[];
  /** How many levels the page and an export show. */
  depth?: number;
}

type RowFields = Pick<SolverFields, keyof CommonFields | keyof Strategy | 'seed' | 'weights' | 'changes' | 'view' | 'cell'>;

/** Tables and seats count from 0. */
export interface SeatingScene extends RowFields {
  lab: 'seating';
  guests?: string[];
  /** The seats at each. */
  tables?: number[];
  rules?: ({ guests: string[] } & ({ kind: 'together' | 'apart' | 'beside' | 'not-beside' } | { kind: 'far'; distance?: number } | { kind: 'at'; table?: number; seat?: number }))[];
  /** Who sat where, with `""` for an empty seat. They sit there again as far as the rules allow. */
  former?: string[][];
}

/** A pin puts a word at syllable x of line y. */
export interface SonnetScene extends RowFields, Pick<SolverFields, 'pins' | 'bans' | 'held'> {
  lab: 'sonnet';
  /** A file, or `alice`. */
  text?: string;
  /** `sonnet`, `couplets`, `limerick`, or lines like `x/ x/ x/ A`. */
  form?: string;
}

export interface CityScene extends CommonFields {
  lab: 'city';
  seed?: number;
  /** Factors by family, such as `towers`. */
  weights?: Weights;
  /** What `run` and `export` make. Without any, they make the camera's. */
  chunks?: [number, number][];
  /** The player's feet in metres, with y up, and where they look in degrees. */
  camera?: { x?: number; y?: number; z?: number; yaw?: number; pitch?: number; mode?: 'walk' | 'fly' | 'tour' };
  view?: 'street' | 'x-ray' | 'kit';
  /** The module that is selected in the gallery, and in base64, a bit for each that has been met. */
  module?: string;
  met?: string;
}

export interface CompareScene extends CommonFields {
  lab: 'compare';
  scenes?: [SolverScene | HierarchyScene, SolverScene | HierarchyScene];
  view?: View;
}

export interface ExperimentScene extends CommonFields {
  lab: 'experiment';
  scene?: SolverScene | HierarchyScene;
  strategies?: Strategy[];
  /** Cells along a side, rising. */
  sizes?: number[];
  /** How many, counting on from the scene's own. */
  seeds?: number;
  /** The size that the page shows in detail. */
  size?: number;
}

/** For metaballs, `step` is a frame of the motion or a cell of the squares, and `run` shows that frame too. */
export interface MetaballsScene extends CommonFields {
  lab: 'metaballs';
  width?: number;
  height?: number;
  /** A negative power takes energy away. `color` counts in the mode `rgb`. */
  balls?: (Point & { power?: number; color?: string })[];
  /** Unless 0, replaces `balls` with this many from the seed. */
  count?: number;
  seed?: number;
  kernel?: 'inverse' | 'inverse-square' | 'gaussian' | 'finite';
  /** The distance at which every kernel gives power / radius. */
  radius?: number;
  threshold?: number;
  motion?: 'none' | 'drift' | 'lava' | 'fluid';
  mode?: 'threshold' | 'glow' | 'rgb' | 'lit' | 'heat';
  antialias?: boolean;
  color?: string;
  background?: string;
  /** For the mode `lit`. */
  palette?: 'lava' | 'ocean' | 'candy' | 'slime' | 'mercury';
  view?: 'picture' | 'field' | 'squares';
  /** The side of a marching square, in pixels. */
  grid?: number;
  interpolate?: boolean;
  /** The line of the cross-section, as x and y of each end. */
  section?: [number, number, number, number];
  /** The ball that is selected on the page. */
  ball?: number;
}

export type Search = 'bfs' | 'dfs' | 'dijkstra' | 'greedy' | 'astar' | 'bidirectional' | 'jps';

/** A cell of a maze, as `[x, y]`. */
export type Place = [number, number];

export interface MazeScene extends CommonFields {
  lab: 'maze';
  /** A Moving AI `.map` or an image among the files, or `rooms`, `depth-first`, `prim`, `caves`, `hills`, `blank` or `textbook`. */
  map?: string;
  /** 0 stands for the map's own. */
  width?: number;
  height?: number;
  seed?: number;
  /** The colours of an image that are walls, as `#rrggbb`. By default, the dark ones. */
  walls?: string[] | null;
  /** What the page calls those colours. */
  names?: Record<string, string>;
  /** Drawn on the map in order. A `cost` of 0 is a wall, 1 is floor, and up to 9 is rough terrain. */
  strokes?: { tool: 'brush' | 'rectangle' | 'fill'; cost: number; size?: number; points: Place[]; spare?: Place[] }[];
  routes?: { from: Place; to: Place }[];
  /** A Moving AI `.scen` among the files, whose routes count unless `routes` has any. */
  scenario?: string;
  /** The route that the page and an export show. */
  route?: number;
  algorithm?: Search;
  moves?: 4 | 8;
  straight?: number;
  diagonal?: number;
  cutCorners?: boolean;
  view?: 'grid' | 'graph' | 'race';
  race?: Search[];
}

export interface MazeResult {
  /** `path` lists every cell, and is empty unless `found`. `visited` counts the cells taken from the frontier. */
  routes: { found: boolean; cost: number; path: Place[]; visited: number }[];
  /** Why the paths need not be the cheapest, or why A* stood in for jump points. */
  note?: string;
}

/** For a mesh, a `step` counts operations and stands in for `triangles`, in `run` too. */
export interface MeshScene extends CommonFields {
  lab: 'mesh';
  /** An OBJ, STL or GLB among the files, or `knot`, `terrain`, `gear` or `block`. */
  mesh?: string;
  method?: 'quadric' | 'edge' | 'vertex' | 'face';
  /** The most to keep. By default, a tenth. */
  triangles?: number;
  /** The angle between two faces, in degrees, above which their edge stays sharp. */
  crease?: number;
  /** Balls, as x, y, z and radius. The edges that one touches never go. */
  locks?: [number, number, number, number][];
  view?: 'surface' | 'cost' | 'error' | 'texture' | 'distance';
  wireframe?: boolean;
  beside?: boolean;
  /** Yaw and pitch, in degrees. */
  orbit?: [number, number];
  /** The error on screen that the view `distance` allows. */
  pixels?: number;
  geomorph?: boolean;
}

export interface Work {
  observations: number;
  contradictions: number;
  backtracks: number;
  repairs: number;
  restarts: number;
  /** The steps that laid a valid start, opened a block or put one back. */
  blocks: number;
}

export interface Ending {
  status: 'solved' | 'unsatisfiable' | 'gave-up';
  /** Why the status is not `solved`. */
  reason?: string;
  stats: Work & { patterns: number };
}

export interface SolverResult extends Ending {
  width: number;
  height: number;
  /** The cell that was empty when the run ended. */
  contradiction?: Point & {
    /** With `recovery: "none"`: choices that contradict when pinned alone, and do not without any one of them. */
    causes?: Pin[];
    /** At step 0: constraints that contradict, and do not without any one of them. */
    conflicts?: (Point & { reason: string })[];
  };
}

export interface OverlappingResult extends SolverResult {
  /** Row-major RGBA, not premultiplied. */
  pixels: Uint8Array;
}

export interface TiledResult extends SolverResult {
  /** Row-major `"name k"`, and `null` where a cell is not decided. */
  tiles: (string | null)[];
}

/** A value with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface ExperimentResult {
  runs: (Strategy & Work & { size: number; seed: number; status: SolverResult['status']; steps: number; bias?: { straight: number; diagonal: number } })[];
  summaries: (Strategy & { size: number; runs: number; solved: number; success: Estimate; work?: Estimate; straightBias?: Estimate; diagonalBias?: Estimate })[];
}
