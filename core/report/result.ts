import * as z from 'zod';

export const STATUSES = [
  'measured',
  'imported',
  'invalid',
  'skipped',
  'wrong',
  'error',
  'crashed',
  'timedOut',
] as const;
export type Status = (typeof STATUSES)[number];

/** What one call of a case does. With a time, this gives its figure in any unit. */
const workSchema = z.object({
  bytes: z.number().optional(),
  operations: z.number().optional(),
  /** A time is given per step, such as per load of a pointer chase. One where absent. */
  steps: z.number().optional(),
});
export type Work = z.infer<typeof workSchema>;

const samplesSchema = z.object({
  /** The time of one call in each sample, warm-up included. */
  ns: z.array(z.number()),
  /** When each sample ended, on the run's clock, which the sensor readings share. */
  atMs: z.array(z.number()).optional(),
  /** How many leading samples are warm-up, and so left out of the summary. */
  warmUp: z.number(),
  /** How many of the earliest samples of a very long run were dropped. */
  dropped: z.number().optional(),
});
export type Samples = z.infer<typeof samplesSchema>;

/** In the result's unit, without the warm-up. The median is the result's `value`. */
const summarySchema = z.object({
  /** The figure at the mean time, which is not the mean of the rates. */
  mean: z.number(),
  min: z.number(),
  max: z.number(),
  /** The interquartile range as a fraction of the median. */
  spread: z.number(),
});
export type Summary = z.infer<typeof summarySchema>;

const pointSchema = z.object({ bytes: z.number(), value: z.number() });
export type Point = z.infer<typeof pointSchema>;

/** What a pattern test of the device's memory found. */
const memoryTestSchema = z.object({
  testedBytes: z.number(),
  /** What was free before the test, or the device's total where no sensor tells. */
  freeBytes: z.number(),
  patterns: z.array(z.string()),
  /** 32-bit words that read back wrong, over all passes. */
  errors: z.number(),
  /** Every bit position that failed in any word. */
  failingBits: z.number(),
  /** Some of the wrong words. Offsets count through the tested buffers, not physical memory. */
  examples: z.array(
    z.object({ offset: z.number(), pattern: z.string(), expected: z.number(), actual: z.number() }),
  ),
});
export type MemoryTest = z.infer<typeof memoryTestSchema>;

export const resultSchema = z.object({
  id: z.string(),
  title: z.string(),
  status: z.enum(STATUSES),
  /** The title of the group that it is shown and averaged in. */
  family: z.string().optional(),
  /** The case that this is one form of: `peak.f32.x4` is a variant of `peak.f32`. */
  variantOf: z.string().optional(),
  /** Only a `measured` or `imported` result has one. */
  value: z.number().optional(),
  unit: z.string().optional(),
  better: z.enum(['higher', 'lower']).optional(),
  /** The figure of an `invalid` result, kept as evidence and never shown as a score. */
  rejectedValue: z.number().optional(),
  /** Why there is no figure, or what to know about the one there is. */
  detail: z.string().optional(),
  /** The OpenCL status behind an `error`, such as `CL_OUT_OF_RESOURCES`. */
  errorCode: z.string().optional(),
  /** Figures from different revisions of a case do not compare. */
  revision: z.number().optional(),
  clock: z.enum(['host', 'device']).optional(),
  /** How the work differs from that of the program that the case is named after. */
  differs: z.string().optional(),
  /** Its input was generated in place of the original's, so the two figures never compare. */
  standIn: z.boolean().optional(),
  /** The size used, in words. Times compare only where this is equal. */
  size: z.string().optional(),
  /** Present where the case states an amount of work, and did less or more than that. */
  resized: z.enum(['shrunk', 'enlarged']).optional(),
  /** `cache`: the data fits in a cache. `host`: it never crosses a bus. Neither has a limit. */
  staysIn: z.enum(['cache', 'host']).optional(),
  work: workSchema.optional(),
  summary: summarySchema.optional(),
  samples: samplesSchema.optional(),
  /** The figure against transfer or working-set size. */
  curve: z.array(pointSchema).optional(),
  memoryTest: memoryTestSchema.optional(),
  /** When the case began and ended, on the run's clock. */
  spanMs: z.tuple([z.number(), z.number()]).optional(),
});
export type Result = z.infer<typeof resultSchema>;
