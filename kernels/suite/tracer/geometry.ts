// From a scene's parts to records. A mesh that is used more than once gets a hierarchy of its own
// and an instance for each use. All else joins the instances in the world's hierarchy.
import { subtract, times, add, grey } from '../render/vector';
import { Bounds } from './bounds';
import { buildTree, LAST_CELL, LEAF_WORDS, type Tree } from './bvh';
import { merge, quadCount } from './mesh';
import { Records, REFERENCES } from './records';
import type { Material, Mesh, Part } from './scene';
import { compose, invert, transformOf, type Transform } from './transform';

/** Entering and leaving an instance costs more than a mesh of fewer quads saves. */
const FEWEST_INSTANCED_QUADS = 100;
/** Around each box, for the rounding in the device's distances to it. */
const MARGIN_CELLS = 2;

interface Geometry {
  records: Records;
  /** Each instance's are counted. */
  triangles: number;
  stackSize: number;
  /** The side of a cell of the world's grid. */
  cellSize: number;
}

/** Takes what is within the bounds into the grid, with room for the margin. */
function gridAround({ low, high }: Bounds): Transform {
  const edge = 2 * MARGIN_CELLS;
  const scale = (LAST_CELL - 2 * edge) / Math.max(...subtract(high, low));
  return transformOf({ scale, at: add(times(low, -scale), grey(edge)) });
}

class Leaves {
  private readonly words: Int32Array;
  private at = 0;

  constructor(
    count: number,
    private readonly records: Records,
    private readonly pulse: () => void,
  ) {
    this.words = new Int32Array(LEAF_WORDS * count);
  }

  add({ low, high }: Bounds, reference: number): void {
    for (let axis = 0; axis < 3; axis++) {
      this.words[this.at + axis] = Math.floor(low[axis]!) - MARGIN_CELLS;
      this.words[this.at + axis + 3] = Math.ceil(high[axis]!) + MARGIN_CELLS;
    }
    this.words[this.at + 6] = reference;
    this.at += LEAF_WORDS;
  }

  addMesh(mesh: Mesh, toGrid: Transform, material: number): void {
    this.pulse();
    const placed = merge([{ mesh, transform: toGrid }]);
    for (let quad = 0; quad < mesh.quads.length / 4; quad++)
      this.add(Bounds.ofQuads(placed, quad, 1), this.records.addQuad(placed, quad, material));
  }

  tree(): Tree {
    return buildTree(this.words, this.records.addNode.bind(this.records), this.pulse);
  }
}

export function buildGeometry(
  parts: readonly Part[],
  materials: readonly Material[],
  pulse: () => void,
): Geometry {
  const meshes = new Map<Mesh, { bounds: Bounds; uses: Part[] }>();
  const world = new Bounds();
  for (const part of parts) {
    const known = meshes.getOrInsertComputed(part.mesh, (mesh) => ({
      bounds: Bounds.ofQuads(mesh),
      uses: [],
    }));
    known.uses.push(part);
    world.includeBox(known.bounds, part.transform);
  }
  const instanced = new Map(
    [...meshes].filter(
      ([mesh, { uses }]) => uses.length > 1 && quadCount([mesh]) >= FEWEST_INSTANCED_QUADS,
    ),
  );
  const single = parts.filter(({ mesh }) => !instanced.has(mesh));
  const worldLeaves = quadCount(single.map(({ mesh }) => mesh)) + parts.length - single.length;
  // A tree has fewer nodes than leaves.
  const records = new Records(2 * (1 + worldLeaves + quadCount([...instanced.keys()])));
  const { POP, DONE, BACK_TO_WORLD } = REFERENCES;
  const toWorldGrid = gridAround(world);
  records.addInstance(toWorldGrid, POP, DONE);
  records.addInstance(toWorldGrid, POP, DONE);

  const leaves = new Leaves(worldLeaves, records, pulse);
  for (const { mesh, material, transform } of single)
    leaves.addMesh(mesh, compose(toWorldGrid, transform), materials.indexOf(material));
  let [triangles, deepest] = [records.triangles, 0];

  for (const [mesh, { bounds, uses }] of instanced) {
    const [toGrid, before] = [gridAround(bounds), records.triangles];
    const own = new Leaves(quadCount([mesh]), records, pulse);
    own.addMesh(mesh, toGrid, 0);
    const { root, stackSize } = own.tree();
    triangles += uses.length * (records.triangles - before);
    deepest = Math.max(deepest, stackSize);
    for (const { material, transform } of uses) {
      const instance = records.addInstance(
        compose(toGrid, invert(transform)),
        root,
        BACK_TO_WORLD,
        materials.indexOf(material),
      );
      leaves.add(new Bounds().includeBox(bounds, compose(toWorldGrid, transform)), instance);
    }
  }

  const { root, stackSize } = leaves.tree();
  records.setWorldRoot(root);
  // Entering the world and entering an instance each stack one more.
  return {
    records,
    triangles,
    stackSize: stackSize + deepest + 2,
    cellSize: 1 / toWorldGrid.rows[0][0],
  };
}
