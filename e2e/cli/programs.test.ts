import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Cli, outcomeOf } from './cli';
import { darktableLines, writeFakeProgram } from './fake-programs';

const INPUT = '-my $(photo); x.raw';

function setUp(name, lines, after?) {
  const cli = new Cli();
  const program = writeFakeProgram(cli.path(name), lines, after);
  const input = name === 'luxmark' ? 'hotel' : cli.write(INPUT, 'raw');
  const start = (...more) =>
    cli.start('run --json --program', program, `--input=${input}`, ...more);
  const run = async (...more) => {
    const { stdout, ...outcome } = await outcomeOf(start(...more));
    return { ...outcome, ...JSON.parse(stdout).devices[0] };
  };
  const started = () => JSON.parse(readFileSync(`${program}.json`, 'utf8'));
  return { cli, start, run, started };
}

test('darktable’s time joins the cases’ results, and its settings go with its folder', async () => {
  const lines = darktableLines(
    [
      ['demosaic', 'GPU'],
      ['display encoding', 'CPU'],
    ],
    '3,811',
  );
  const { cli, run, started } = setUp('darktable-cli', lines);
  const { status, results } = await run('--case', 'peak.launch', '--scale', '0.01');
  expect(status).toBe(0);
  expect(results).toMatchObject([
    { id: 'peak.launch' },
    {
      id: 'program.darktable',
      title: `darktable: ${INPUT}`,
      value: 3.811,
      unit: 'Seconds',
      detail:
        '1 of 2 modules ran on the GPU, and on the CPU display encoding. It used Kestrel 900.',
    },
  ]);
  const { args, cwd } = started();
  expect(args[0]).toBe(realpathSync(cli.path(INPUT)));
  expect(args[args.indexOf('--configdir') + 1]).toBe(cwd);
  expect(existsSync(cwd)).toBe(false);
});

const BLENDER_TIME = ' Time: 01:02:03.45 (Saving: 00:00.21)';

test.each([
  [
    'darktable-cli',
    darktableLines([
      ['demosaic', 'GPU'],
      ['demosaic', 'CPU'],
    ]),
  ],
  ['blender', ['Blender 3.4.1', BLENDER_TIME]],
])('%s is said to have fallen back to the CPU', async (name, lines) => {
  const { results, findings } = await setUp(name, lines).run();
  expect(results).toMatchObject([
    { id: expect.stringMatching(/\.cpu$/), title: expect.stringMatching(/on the CPU$/) },
  ]);
  expect(findings.map(({ id }) => id)).toEqual(['program.cpu']);
});

test('Blender’s time is that of the frame, not of its progress lines', async () => {
  const progress = 'Fra:1 Mem:12M | Time:00:00.15 | Sample 8/8';
  const lines = ['Blender 4.2.0', 'Cycles device: OPTIX Kestrel 900', progress, BLENDER_TIME];
  const { run, started } = setUp('blender', lines);
  expect((await run()).results).toMatchObject([
    {
      id: 'program.blender',
      value: 3723.45,
      detail: expect.stringContaining('4.2.0 rendered through OPTIX'),
    },
  ]);
  expect(started().args).toEqual(
    expect.arrayContaining(['--factory-startup', '--disable-autoexec']),
  );
});

test.runIf(spawnSync('blender', ['--version']).status === 0).each([
  ['sequencer', "s.sequence_editor_create().sequences.new_effect('c', 'COLOR', 1, 1, frame_end=5)"],
  [
    'compositor',
    "s.use_nodes = True; s.node_tree.nodes.remove(s.node_tree.nodes['Render Layers'])",
  ],
])('the real Blender’s %s does not make the frame in place of Cycles', async (_, edit) => {
  const cli = new Cli();
  const file = cli.path('scene.blend');
  // Only Cycles misses the camera.
  const script = [
    'import bpy; s = bpy.context.scene; bpy.data.objects.remove(s.camera)',
    edit,
    `bpy.ops.wm.save_as_mainfile(filepath=${JSON.stringify(file)})`,
  ].join('\n');
  execFileSync('blender', ['-b', '--factory-startup', '--python-expr', script], {
    stdio: 'ignore',
  });
  expect(await cli.run('run --program blender --input', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no camera/i),
  });
});

test('LuxMark runs from its own folder', async () => {
  const { cli, run, started } = setUp('luxmark', ['Score: 4321']);
  expect((await run()).results).toMatchObject([
    { id: 'program.luxmark.hotel', value: 4321, unit: 'Score' },
  ]);
  expect(started()).toMatchObject({
    cwd: realpathSync(cli.folder),
    args: expect.arrayContaining(['--scene=HOTEL']),
  });
});

test('a program that fails gives no figure, and its last words', async () => {
  const { run } = setUp('blender', [BLENDER_TIME, 'Error: out of memory'], 'process.exitCode = 1');
  const { status, stderr, results } = await run();
  expect([status, results[0].status, results[0].value]).toEqual([2, 'skipped', undefined]);
  expect(stderr).toContain('Error: out of memory');
});

test('a photo that darktable cannot load is named as the cause', async () => {
  const lines = ["[dt_imageio_export_with_flags] mipmap allocation for `output.jpg' failed"];
  const { status, stderr } = await setUp('darktable-cli', lines, 'process.exitCode = 1').run();
  expect([status, stderr]).toEqual([2, expect.stringContaining('could not load the photo')]);
});

test('its last words name files without their folders, past a link or a long line too', async () => {
  const cli = new Cli();
  const folder = join('Clients', 'Acme'.repeat(60));
  for (const each of [folder, 'Acme links']) mkdirSync(cli.path(each), { recursive: true });
  const [real, link] = [
    cli.path(cli.write(join(folder, 'a.blend'), '')),
    cli.path('Acme links/b.blend'),
  ];
  symlinkSync(real, link);
  const program = cli.path('blender');
  writeFakeProgram(program, [
    `Read ${link}`,
    `No camera in the file that was read, ${realpathSync(real)}`,
    `${program} quit`,
  ]);
  const { stdout } = await cli.run('run --json --program', program, '--input', link);
  expect(JSON.parse(stdout).devices[0].results[0].detail).toContain(
    'It said: Read …/b.blend / No camera in the file that was read, …/a.blend / …/blender quit',
  );
  expect(stdout).not.toContain('Acme');
});

test('Ctrl-C ends the program and removes its folder', async () => {
  const { start, started } = setUp('blender', [], 'setTimeout(() => {}, 60_000)');
  const child = start();
  const { pid, cwd } = await vi.waitFor(started, 30_000);
  child.kill('SIGINT');
  const report = JSON.parse((await outcomeOf(child)).stdout);
  expect([report.state, report.devices[0].results]).toEqual(['cancelled', []]);
  expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);
  expect(existsSync(cwd)).toBe(false);
});

test.each([
  ['--input a.raw', '--input needs --program'],
  ['--program ./darktable', 'none of darktable-cli'],
  ['--program ./blender-missing --input a', 'no such file'],
  ['--program ./blender', 'needs a file'],
  ['--program ./blender --input .', 'not a file'],
  ['--program ./luxmark --input lobby', 'one of LUXBALL_HDR'],
])('run %s is refused before any work', async (options, reason) => {
  const cli = new Cli();
  for (const name of ['blender', 'luxmark']) writeFakeProgram(cli.path(name), []);
  expect(await cli.run(`run ${options}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('a macOS app stands for the program inside it', async () => {
  const cli = new Cli();
  mkdirSync(cli.path('LuxMark.app/Contents/MacOS'), { recursive: true });
  const program = writeFakeProgram(cli.path('LuxMark.app/Contents/MacOS/LuxMark'), []);
  await cli.run('run --program LuxMark.app --input hotel');
  expect(existsSync(`${program}.json`)).toBe(true);
});
