// npm run bench: our figures beside the peers', as Markdown tables.
import { program } from 'commander';
import { benchApp } from './app';
import { benchArray } from './array';
import { benchPeaks } from './peaks';

const DEVICE = ['--device <device>', 'gpu, cpu, an index or part of a name'] as const;

program.name('npm run bench --');
program
  .command('peaks', { isDefault: true })
  .description('the checkup and the peaks, beside clpeak')
  .option(...DEVICE)
  .action(({ device }: { device?: string }) => benchPeaks(device));
program
  .command('array')
  .description('the array suite, against the memory floor and another library')
  .option(...DEVICE)
  .option('--reference <file>', 'a table with the columns case, reference_us and library')
  .option(
    '--report <file>',
    'a saved run with the array suite and memory.copy, in place of a new one',
  )
  .option('--scaled <files...>', 'saved runs at other scales, whose rates should be about the same')
  .action(benchArray);
program
  .command('app')
  .description('launch, views, import, compare, exports and the command line, at two sizes')
  .option('--packaged <program>', 'a packaged app to time, in place of the checkout’s')
  .action(({ packaged }: { packaged?: string }) => benchApp(packaged));

await program.parseAsync();
