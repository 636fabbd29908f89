import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diagnose } from '../diagnosis/diagnose';
import { InputError } from '../errors';
import { exportReport } from '../export/export';
import { redact } from '../privacy/redact';
import { reportSchema } from '../report/report';
import { FORMATS } from './formats';
import { importText } from './import';
import { MAX_INPUT_BYTES } from './limits';
import { CONTEXT, figuresOf, reportFrom } from './testing';

const folder = new URL('fixtures/', import.meta.url);
const FIXTURES = readdirSync(folder).map((name) => [
  name,
  readFileSync(new URL(name, folder), 'utf8'),
]);
const textOf = (name) => FIXTURES.find(([file]) => file === `${name}.txt`)[1];

function contentOf(text) {
  const { report, suite } = importText(text, CONTEXT);
  return (
    suite ??
    report.devices.map(({ name, platform, properties, results }) => ({
      name,
      platform: report.platforms[platform]?.name,
      properties,
      results: results.map(({ id, status, value, unit, samples }) => ({
        id,
        status,
        value,
        unit,
        samples,
      })),
    }))
  );
}

const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');
const HANDLINGS = {
  'Windows line ends': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'colour codes': eachLine((line) => `\x1b[1;32m${line}\x1b[0m`),
  'a quoted reply': (text) => `Someone wrote:\n${eachLine((line) => `> > ${line}`)(text)}`,
  "a CI log's times": eachLine((line) => `2024-03-01T10:11:12.1234567Z ${line}`),
  "a web page's tags": (text) => `<pre><code>${text.replaceAll('\n', '<br>\n')}</code></pre>`,
  'a Markdown fence': (text) => `My card\n\n\`\`\`text\n${text}\`\`\`\n`,
  'shell prompts': (text) =>
    `[ann@orion ~]$ uname  -a\nLinux orion 6.1.0-13-amd64 #1 SMP 09:39:28\nann@orion:~$ x  y\n${text}` +
    'ann@orion src %  ls\n(base) ann@orion:/opt$\nPS C:\\Users\\ann> exit\n',
  'full-width digits': (text) =>
    text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'doubled line breaks': (text) => text.replaceAll('\n', '\n\n'),
  'collapsed spaces': (text) => text.replace(/[ \t]+/g, ' '),
  'lost line breaks': (text) => text.replace(/\s+/g, ' '),
};

describe.each(FIXTURES)('%s', (_, text) => {
  it.each(Object.entries(HANDLINGS))('reads the same with %s', (_, handle) => {
    expect(contentOf(handle(text))).toEqual(contentOf(text));
  });

  it("is not taken for two tools' output", () => {
    expect(importText(text, CONTEXT).report?.source.unread).toBeUndefined();
  });

  it('gives a valid report, a plan or an InputError however it is damaged', async () => {
    const junk = fc.constantFrom(
      '',
      '\n',
      '0',
      '-',
      '1e999',
      '9'.repeat(400),
      '"',
      '<',
      '{',
      ':',
      '|',
      '__proto__',
    );
    const position = fc.nat(text.length);
    const moved = position.map((at) => text.slice(at, at + 80));
    const edit = fc.tuple(position, fc.nat(30), fc.oneof(junk, moved, fc.string()));
    const damage = fc.property(
      fc.array(edit, { maxLength: 4 }),
      fc.option(position, { freq: 2 }),
      (edits, end) => {
        const damaged = edits
          .reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text)
          .slice(0, end ?? undefined);
        try {
          const { report, suite } = importText(damaged, CONTEXT);
          if (suite) expect(suite.entries).not.toEqual([]);
          else reportSchema.parse(JSON.parse(JSON.stringify(diagnose(report))));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    );
    await fc.assert(damage, { seed: 4, numRuns: 200 });
  });
});

it.each([
  'bufferbandwidth-pcie',
  'bufferbandwidth-mapped',
  'clpeak-1',
  'clpeak-1-xml',
  'opencl-benchmark',
  'pts-results',
  'key-listing',
])('reads decimal commas in %s', (name) => {
  const text = textOf(name);
  const withCommas = text.replace(
    /(?<=[ >]\d+)\.(?=\d+(?:$|<|e\+| +(?:s |GB|us|ns|T|\|=)))/gm,
    ',',
  );
  expect(withCommas).not.toBe(text);
  expect(contentOf(withCommas)).toEqual(contentOf(text));
});

describe('refusals', () => {
  const refusal = (text) => expect(() => importText(text, CONTEXT));

  it('lists every format for text that is none of them', () => {
    for (const { name } of FORMATS) refusal('Dear support, my card is slow.').toThrow(name);
  });

  it('names what is wrong', () => {
    refusal(' \r\n').toThrow('empty');
    refusal(textOf('clpeak-2-xml').slice(0, -40)).toThrow('cut off');
    refusal(textOf('clpeak-3-json').slice(0, -40)).toThrow('cut off');
    refusal(textOf('clpeak-2-xml').replace('</test>', '')).toThrow('damaged');
    refusal(textOf('clpeak-2-json').replace('4000.5', '[]')).toThrow('entries[0].value');
    refusal(textOf('clpeak-csv').replace('4000.5', '4000,5')).toThrow('Row 2');
  });

  it('holds to the limits of size and nesting', () => {
    refusal('x'.repeat(MAX_INPUT_BYTES + 1)).toThrow('32 MiB');
    refusal(`{"clpeak_version": ${'['.repeat(1e5)}`).toThrow('32 levels');
    refusal(`CL_DEVICE_NAME : ${'a'.repeat(1e5)}`).toThrow('64 KiB');
    refusal(`<clpeak ${'a '.repeat(1e5)}></clpeak>`).toThrow('64 KiB');
    refusal('<clpeak></clpeak>'.repeat(10_001)).toThrow('10000 documents');
    refusal(`<clpeak>${'<a>'.repeat(1e5)}</clpeak>`).toThrow('32 levels');
  });

  it('expands no declared entity', () => {
    const declaration = '<!DOCTYPE clpeak [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>';
    refusal(`${declaration}<clpeak os="&b;"></clpeak>`).toThrow('entities');
  });
});

describe('several outputs in one paste', () => {
  const TOOL = /clinfo-amd|clinfo|key|buffer|clpeak|opencl|pts/;
  const toolOf = (name) => TOOL.exec(name)[0].replace('key', 'clinfo');
  const outputs = FIXTURES.filter(([name]) => !name.includes('suite'));
  const pairs = outputs.flatMap(([a, first]) =>
    outputs.flatMap(([b, second]) => (toolOf(a) === toolOf(b) ? [] : [[a, b, first, second]])),
  );

  it('reads every two tools as it reads each alone', () => {
    for (const [a, b, first, text] of pairs) {
      const second = text.replaceAll(/Kestrel|pthread/g, 'Osprey');
      const both = contentOf(`${first}\nann@orion:~$ next\n${second}`);
      const alone = [first, second].flatMap(contentOf);
      for (const { properties } of both) delete properties['Measured by'];
      expect(both, `${a} and ${b}`).toEqual(alone);
    }
  });

  it.each([
    ['clinfo', 'clpeak-1'],
    ['clpeak-1', 'clinfo'],
    ['opencl-benchmark', 'clinfo'],
  ])('makes one device of the card that %s and %s both name', (a, b) => {
    const { devices, source } = reportFrom(textOf(a) + textOf(b));
    const cards = devices.filter(({ name }) => name === 'Kestrel 700');
    expect(cards).toHaveLength(1);
    expect(cards[0].properties).toMatchObject(contentOf(textOf('clinfo'))[0].properties);
    expect(figuresOf(cards[0])).toHaveProperty(['peak.f32']);
    expect(source.format).toContain(' + ');
  });

  it.each([
    ['two runs of it', textOf('clinfo') + textOf('clpeak-1').repeat(2), 3],
    ['two cards of its name', textOf('clinfo').repeat(2) + textOf('clpeak-1'), 3],
    [
      'another driver',
      `CL_DEVICE_NAME: Kestrel 700\nCL_DRIVER_VERSION: 11\n${textOf('clpeak-1')}`,
      2,
    ],
    ["two programs' figures", textOf('opencl-benchmark') + textOf('clpeak-1'), 2],
    ['two documents', textOf('clpeak-2-xml').repeat(2), 2],
  ])('keeps a card apart given %s', (_, text, count) => {
    const cards = reportFrom(text).devices.filter(({ name }) => name === 'Kestrel 700');
    expect(cards).toHaveLength(count);
  });

  it("joins BufferBandwidth's platform, named by its vendor, to the listed one", () => {
    const listing =
      'CL_PLATFORM_NAME: APP\nCL_PLATFORM_VENDOR: Example Compute\nCL_DEVICE_NAME: Kestrel\n';
    expect(reportFrom(listing + textOf('bufferbandwidth-pcie'))).toMatchObject({
      platforms: [{ name: 'APP' }],
      devices: [{ name: 'Kestrel', results: [{ id: 'link.h2d' }, { id: 'link.d2h' }] }],
    });
  });

  it('takes no row that prose quotes for a device', () => {
    const text = `Why Max compute units 20?\n${textOf('clpeak-1')}`;
    expect(contentOf(text)).toEqual(contentOf(textOf('clpeak-1')));
  });

  it.each(FIXTURES.filter(([name]) => /buffer|clpeak|opencl/.test(name)))(
    'takes the PTS export of %s, which quotes its rows, for PTS alone',
    (_, text) => {
      const report = reportFrom(text);
      const figures = ({ devices }) => devices[0].results.flatMap(({ value }) => value ?? []);
      for (const format of ['pts-text', 'pts-xml']) {
        const again = reportFrom(exportReport(report, format));
        expect(again.source.unread).toBeUndefined();
        expect(figures(again)).toEqual(figures(report));
      }
    },
  );

  it('names an output that it could not read', () => {
    const text = textOf('clinfo') + textOf('clpeak-2-xml').slice(0, -40);
    expect(contentOf(text)).toEqual(contentOf(textOf('clinfo')));
    expect(diagnose(reportFrom(text)).findings).toContainEqual(
      expect.objectContaining({ evidence: 'Read: clinfo. Not read: clpeak XML.' }),
    );
  });
});

describe('a PTS system named after its host', () => {
  const result = (system) => `Zip\nLevel: 1\nMB/s > Higher Is Better\n${system} . 12 |====\n`;
  const shownName = (text) => redact(reportFrom(text)).devices[0].name;

  it.each([
    'ann@orion:~$ pts result-file-to-text a',
    '(ssh)ann@orion [ ~ ] $ pts',
    'ann@orion ~/src (main)> pts',
    'ann@ORION MINGW64 ~',
    '┌──(ann㉿orion)-[~]',
    'orion:src ann$ pts',
    'Linux orion 6.1.0-13-amd64 #1 SMP',
    ' Static hostname: orion.example.org',
  ])('loses the name that is shown by %s', (line) => {
    expect(shownName(`${line}\n\n${result('orion 2024')}`)).toBe('redacted-host-1 2024');
  });

  it.each(['DESKTOP-4F7K2QH', 'orion.local', 'ip-10-0-3-7'])('loses the name %s', (name) => {
    expect(shownName(result(name))).toBe('redacted-host-1');
  });

  it('keeps a name that nothing shows to be one', () => {
    expect(shownName(`ann@vega:~$ pts\n${result('orion 2024')}`)).toBe('orion 2024');
  });

  it("loses the name of composite.xml's user", () => {
    const system = '<Identifier>zoe-pc</Identifier><Hardware/><User>zoe</User>';
    const xml = `<PhoronixTestSuite><Generated></Generated><System>${system}</System></PhoronixTestSuite>`;
    expect(shownName(xml)).toBe('redacted-user-1-pc');
  });
});

it('keeps no prompt that stands between two runs', () => {
  const twice = (between) => textOf('clinfo-amd') + between + textOf('clinfo-amd');
  expect(contentOf(twice('ann@orion:~$ clinfo\n'))).toEqual(contentOf(twice('')));
});
