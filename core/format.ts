// Figures read the same in every locale, since they are pasted into forums and tickets.

/** Made at its first use, since the first of them takes some 10 ms to load the locale. */
function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  let made: Intl.NumberFormat | undefined;
  return (value) => (made ??= new Intl.NumberFormat('en-US', options)).format(value);
}

const whole = formatter({ maximumFractionDigits: 0 });
const threeDigits = formatter({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const upToFourDigits = formatter({ maximumSignificantDigits: 4 });

/** `3,214`, `55.1`, `0.830` */
export function formatNumber(value: number): string {
  return (Math.abs(value) >= 100 || value === 0 ? whole : threeDigits)(value);
}

export function formatUnit(unit: string): string {
  return unit === 'us' ? 'µs' : unit;
}

/** `55.1 GB/s` */
export function formatFigure(value: number, unit: string | undefined): string {
  return unit ? `${formatNumber(value)} ${formatUnit(unit)}` : formatNumber(value);
}

const BYTE_UNITS = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];

/** `256 MiB`, `79.18 GiB` */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  return `${upToFourDigits(bytes / 1024 ** power)} ${BYTE_UNITS[power]}`;
}

/** `0.978` gives `98%`, and `0.004` gives `0.4%`. */
export function formatPercent(fraction: number): string {
  return `${(fraction * 100).toFixed(Math.abs(fraction) < 0.1 ? 1 : 0)}%`;
}

/** `3.2 s`, `2 min 5 s`, `1 h 10 min` */
export function formatDuration(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  const rounded = Math.round(seconds);
  if (rounded < 60) return `${rounded} s`;
  const minutes = Math.floor(rounded / 60);
  if (minutes < 60) return `${minutes} min ${rounded % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** An array case's size is a bare count, or its sides. */
export function describeSize(size: string | undefined): string | undefined {
  if (!size || !/^\d+(x\d+)*$/.test(size)) return size;
  const sides = size.split('x').map((side) => Number(side).toLocaleString('en-US'));
  return `${sides.join(' × ')} elements`;
}
