import { use, useRef, type ReactNode } from 'react';
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
  type DotItemDotProps,
} from 'recharts';
import { formatFigure, formatNumber, formatUnit } from '../../core/format';
import { ImageButtons } from '../export/ImageButtons';
import { pngOf } from '../export/snapshot';
import { ViewSourceContext } from '../export/view-source';
import { joinFacts } from '../results/device-words';
import { useAfterPaint } from '../ui/after-paint';
import { valueTicks, X_AXES, type AxisName } from './axes';
import styles from './Chart.module.css';
import { Legend, LIMIT_STROKE, seriesStroke } from './Legend';
import { MARK_LABELS, Marker } from './Marker';
import { rangeOf, rowsOf, type Row, type Series } from './rows';

export interface ChartProps {
  title: string;
  unit: string;
  /** One or two. */
  series: readonly Series[];
  xAxis: AxisName;
  /** Where absent, the points' own range. */
  xRange?: [number, number];
  limit?: { value: number; label: string };
  /** A strip has no caption, and lines up with other strips. */
  size?: 'strip' | 'small' | 'large';
  /** What it is of, where its title leaves that to the card around it. A picture of it says so. */
  subject?: string;
  /** Drawn a moment after the rest of its view, which then opens at once. A small one always is. */
  isDeferred?: boolean;
}

/** A longer series is a bare line, but for its marks. */
const MOST_DOTS = 64;
const HEADROOM = 1.08;
const TICK = { fill: 'var(--muted)', fontSize: 11 };
/** The grid would measure every label for its vertical lines, though it draws none. */
const noLines = (): number[] => [];
const tickNumber = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });

function Readout({ row, series, unit, xAxis }: ChartProps & { row: Row | undefined }): ReactNode {
  if (!row) return null;
  return (
    <div className={styles.readout}>
      <small>{X_AXES[xAxis].describe(row.x)}</small>
      {series.map(({ name }, index) => {
        const point = row.points[index];
        return (
          point && (
            <p key={name}>
              {series.length > 1 && name} {point.mark && <small>{MARK_LABELS[point.mark]}</small>}
              {point.range && <small>{point.range.map(formatNumber).join(' to ')}</small>}
              <strong>{formatFigure(point.y, unit)}</strong>
            </p>
          )
        );
      })}
    </div>
  );
}

/** A line chart from zero, without animation, that draws a bounded number of points. */
export function Chart(props: ChartProps): ReactNode {
  const { title, unit, series, xAxis, xRange, limit, size = 'large' } = props;
  const figure = useRef<HTMLElement>(null);
  const source = use(ViewSourceContext);
  const isDue = useAfterPaint(size === 'small' || props.isDeferred === true);
  const caption = `${title}, ${formatUnit(unit)}`;
  const draw = (): Promise<Uint8Array> => {
    const origin = joinFacts(size === 'strip' ? caption : props.subject, source.origin(true));
    return pngOf(figure.current ?? document.body, origin, source.subject());
  };
  const axis = X_AXES[xAxis];
  const rows = rowsOf(series);
  const points = rows.flatMap((row) => row.points.filter((point) => point !== undefined));
  const [from, to] = xRange ?? rangeOf(series);
  const top =
    HEADROOM * Math.max(limit?.value ?? 0, ...points.map(({ y, range }) => range?.[1] ?? y)) || 1;
  const hasBands = points.some(({ range }) => range);
  const yTicks = valueTicks(top, { strip: 3, small: 6, large: 8 }[size]);
  const dot = (index: number, { cx, cy, index: at }: DotItemDotProps): ReactNode => {
    const point = rows[at]?.points[index];
    // Marks closer than this would merge into a band that hides the line.
    const isSpaced = at % Math.ceil(rows.length / MOST_DOTS) === 0;
    const isDrawn =
      point && ((rows.length <= MOST_DOTS && size !== 'strip') || (point.mark && isSpaced));
    if (!isDrawn || cx === undefined || cy === undefined) return null;
    const colour = seriesStroke(index).stroke;
    return <Marker x={cx} y={cy} colour={colour} series={index} mark={point.mark} />;
  };

  return (
    <figure ref={figure} className={styles.chart} aria-label={title}>
      <Legend
        caption={size === 'strip' ? '' : caption}
        series={series.length > 1 ? series.map(({ name }) => name) : []}
        marks={[...new Set(points.flatMap(({ mark }) => mark ?? []))]}
        hasBands={hasBands}
        limit={limit?.label}
      />
      <div className={styles[size]}>
        {isDue && (
          <ComposedChart
            responsive
            width="100%"
            height="100%"
            data={rows}
            margin={{ top: 5, right: 14, bottom: 0, left: 0 }}
          >
            <CartesianGrid
              syncWithTicks
              vertical={false}
              verticalCoordinatesGenerator={noLines}
              stroke="var(--line)"
            />
            <XAxis
              type="number"
              dataKey="x"
              scale={axis.scale}
              domain={[from, to]}
              ticks={axis.ticks(from, to)}
              tickFormatter={axis.tick}
              tick={TICK}
              height={20}
              padding={{ left: 8, right: 8 }}
              stroke="var(--line-strong)"
              tickSize={4}
              minTickGap={12}
              // Measuring the labels is slow, and a wide chart has room for all that are short.
              interval={size === 'small' || xAxis === 'bytes' ? 'equidistantPreserveStart' : 0}
            />
            <YAxis
              domain={[0, top]}
              ticks={yTicks}
              tickFormatter={(value: number) => tickNumber.format(value)}
              tick={TICK}
              width={
                size === 'strip' ? 54 : 14 + 6.5 * tickNumber.format(yTicks.at(-1) ?? 0).length
              }
              interval={0}
              axisLine={false}
              tickLine={false}
            />
            {limit && <ReferenceLine y={limit.value} strokeWidth={1.5} {...LIMIT_STROKE} />}
            <Tooltip
              isAnimationActive={false}
              cursor={{ stroke: 'var(--line-strong)' }}
              content={({ label }) => (
                <Readout {...props} row={rows.find(({ x }) => x === label)} />
              )}
            />
            {hasBands &&
              series.map(({ name }, index) => (
                <Area
                  key={name}
                  dataKey={(row: Row) => row.points[index]?.range}
                  fill={seriesStroke(index).stroke}
                  fillOpacity={0.14}
                  stroke="none"
                  activeDot={false}
                  connectNulls
                  isAnimationActive={false}
                />
              ))}
            {series.map(({ name }, index) => (
              <Line
                key={name}
                dataKey={(row: Row) => row.points[index]?.y}
                {...seriesStroke(index)}
                strokeWidth={1.75}
                dot={(at) => dot(index, at)}
                activeDot={{ r: 4, stroke: 'var(--surface)' }}
                connectNulls
                isAnimationActive={false}
              />
            ))}
          </ComposedChart>
        )}
      </div>
      <div className={styles.tools} data-unpictured>
        <ImageButtons noun="chart" draw={draw} />
      </div>
    </figure>
  );
}
