// What GPU Checkup must know of a program to run it and to read its figure.
import type { Unit } from '../../core/units';

export interface Setting {
  /** The program's own file. */
  path: string;
  /** An absolute path, or for LuxMark the name of a scene. */
  input: string;
  /** An empty folder, which is removed afterwards. The program starts there. */
  scratch: string;
  /** The device that the user chose, for a program that can be told. */
  deviceName: string;
}

export interface Invocation {
  args: string[];
  env?: Record<string, string>;
  cwd?: string;
}

export interface Outcome {
  value: number;
  onCpu: boolean;
  /** The GPU that the program says it used. */
  deviceName?: string;
  detail: string;
}

export interface Program {
  /** Matches the name of its file. */
  fileName: RegExp;
  unit: Unit;
  invocation(setting: Setting): Invocation;
  /** Matches the lines of its output that `read` and `explain` need. */
  telling: RegExp;
  /** Gives nothing where the lines hold no figure. */
  read(lines: string): Outcome | undefined;
  /** Why there is no figure, where its last words would not say. */
  explain?(lines: string): string | undefined;
}
