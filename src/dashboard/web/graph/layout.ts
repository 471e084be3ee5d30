import dagre from '@dagrejs/dagre';
import type { Folded } from './fold.js';

export const BOX = { width: 196, height: 54 };
/** Steps with no edges at all, as in a reported run, are set in rows of this many. */
const GRID_COLUMNS = 3;
const GAP = 24;

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The centre of each box. */
  readonly centres: Point[];
  /** The SVG path of each edge. */
  readonly paths: string[];
}

function grid(count: number): Layout {
  const columns = Math.min(count, Math.max(GRID_COLUMNS, Math.ceil(Math.sqrt(count / 2))));
  const [across, down] = [BOX.width + GAP, BOX.height + GAP];
  const centres = Array.from({ length: count }, (_, at) => ({
    x: (at % columns) * across + BOX.width / 2,
    y: Math.floor(at / columns) * down + BOX.height / 2,
  }));
  return { width: columns * across - GAP, height: Math.ceil(count / columns) * down - GAP, centres, paths: [] };
}

/** From the foot of one box to the head of another, running straight down past the layers between. */
function pathOf(from: Point, to: Point, bends: Point[]): string {
  const half = BOX.height / 2;
  const passes = bends.slice(1, -1).filter((_, at) => at % 2 === 1);
  const stops = [from, ...passes, to];
  return stops
    .slice(1)
    .map((stop, at) => {
      const last = stops[at] as Point;
      const middle = (last.y + stop.y) / 2;
      return `${at === 0 ? `M${last.x} ` : 'V'}${last.y + half}C${last.x} ${middle} ${stop.x} ${middle} ${stop.x} ${stop.y - half}`;
    })
    .join('');
}

export function layOut({ boxes, edges }: Folded): Layout {
  if (edges.length === 0) return grid(boxes.length);
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: 'TB', nodesep: GAP, ranksep: 40, edgesep: 12 });
  for (const at of boxes.keys()) graph.setNode(`n${at}`, { ...BOX });
  for (const [from, to] of edges) graph.setEdge(`n${from}`, `n${to}`, {});
  dagre.layout(graph);
  const centreOf = (at: number): Point => graph.node(`n${at}`) as Point;
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    centres: boxes.map((_, at) => centreOf(at)),
    paths: edges.map(([from, to]) => pathOf(centreOf(from), centreOf(to), graph.edge(`n${from}`, `n${to}`).points)),
  };
}
