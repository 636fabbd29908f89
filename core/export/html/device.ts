import { hasResults } from '../../devices/traits';
import { describeProperties } from '../../properties/describe';
import type { Device, Platform, Report } from '../../report/report';
import type { NamedDevice } from '../content/devices';
import { deviceRows, joined } from '../content/facts';
import {
  familiesOf,
  headlinesOf,
  outcomeOf,
  rateText,
  remarksOf,
  spreadText,
  type Family,
  type Headline,
} from '../content/figures';
import { isProblem } from '../content/verdict';
import { deviceCharts } from './device-charts';
import { findingCard } from './findings';
import { lineCharts } from './line-chart';
import { html, type Content, type Markup } from './markup';
import { bar, factList, remarksRow, titledTable } from './page';

function tile({ result, expected }: Headline): Markup {
  return html`<div class="tile">
    <small>${result.title}</small>
    <strong>${outcomeOf(result)}</strong>
    ${expected && html`${bar(expected.share)}<small title="${expected.basis}">${expected.text}</small>`}
  </div>`;
}

function familyTable({ title, results }: Family, device: Device): Markup {
  // A bar is drawn against the family's largest figure in the same unit.
  const largest = new Map<string | undefined, number>();
  for (const { unit, value = 0 } of results)
    largest.set(unit, Math.max(largest.get(unit) ?? 0, value));
  const rows = results.map((result) => {
    const { value, unit, size, variantOf } = result;
    const facts = joined(' · ', [size, rateText(result, device)]);
    return html`<tr class="${variantOf && 'variant'}">
        <th scope="row">${result.title} ${facts && html`<small>${facts}</small>`}</th>
        <td class="figure">${outcomeOf(result)}</td>
        <td>${value !== undefined && bar(value / (largest.get(unit) ?? value))}</td>
        <td class="narrow"><small>${spreadText(result)}</small></td>
      </tr>
      ${remarksRow(remarksOf(result), 4)}`;
  });
  const directions = [...new Set(results.map(({ better }) => better))].filter(Boolean);
  const direction = directions.length === 1 && `${directions[0]} is better`;
  const head = html`<th>Test</th>
    <th class="figure">Result</th>
    <th class="bars">${direction}</th>
    <th class="narrow">${results.some(({ summary }) => summary) && 'Spread'}</th>`;
  return titledTable(title, head, rows);
}

/** Folded away, and so not printed, where there are results to read instead. */
export function propertyTables(report: Report, subject: Device | Platform): Content {
  const groups = describeProperties(subject);
  if (groups.length === 0) return undefined;
  const tables = groups.map(({ title, rows }) =>
    titledTable(
      title,
      html``,
      rows.map(
        ({ label, friendly, refused }) =>
          html`<tr>
            <th scope="row">${label}</th>
            <td>${joined(': ', [friendly, refused])}</td>
          </tr>`,
      ),
    ),
  );
  const open = !report.devices.some(hasResults);
  return html`<details ${open && 'open'}>
    <summary>All properties</summary>
    ${tables}
  </details>`;
}

export function deviceSection(report: Report, { device, name }: NamedDevice): Markup {
  const headlines = headlinesOf(device);
  return html`<section>
    <div class="together">
      <h2>${name}</h2>
      ${factList(deviceRows(report, device))}
      ${headlines.length > 0 && html`<div class="tiles">${headlines.map(tile)}</div>`}
    </div>
    ${device.findings.filter((finding) => !isProblem(finding)).map(findingCard)}
    ${lineCharts(deviceCharts(report, device))}
    ${familiesOf(device.results).map((family) => familyTable(family, device))}
    ${propertyTables(report, device)}
  </section>`;
}
