// The Phoronix Test Suite's tests that do the same work as cases of ours.
import { titanX } from '../../baselines/titan-x';
import { PTS_TESTS, type PtsTest } from '../../run/pts-suite';

export interface KnownTest extends Pick<PtsTest, 'id' | 'family' | 'title' | 'unit'> {
  size?: string;
}

/** Times compare only at equal sizes. PTS prints none, but its ArrayFire profile fixes them. */
const ARRAY_SIZES = new Map(titanX.devices[0]?.results.map(({ id, size }) => [id, size]));

/** `name` holds the test's title or its profile, and `text` ends with the line under it. */
export function knownTestOf(name: string, text: string): KnownTest | undefined {
  const lowerName = name.toLowerCase();
  // Word processors and blogs set dashes and multiplication signs.
  const line = text
    .slice(-200)
    .replace(/\p{Dash}/gu, '-')
    .replaceAll('×', 'x');
  const arrayCase = /Platform: OpenCL - Benchmark: (([a-z\d]+)\w*)$/i.exec(line);
  if (arrayCase && lowerName.includes('arrayfire')) {
    const [title, caseName, family = ''] = arrayCase;
    const id = `array.${caseName}`;
    return { id, title, unit: 'us', family, size: ARRAY_SIZES.get(id) };
  }
  const lowerText = line.toLowerCase();
  return PTS_TESTS.find(
    ({ family, title }) =>
      lowerName.includes(family.toLowerCase()) && lowerText.endsWith(title.toLowerCase()),
  );
}
