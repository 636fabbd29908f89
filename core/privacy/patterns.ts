// Where an identifier can be told by its shape or its surroundings, without being known beforehand.
import type { IdentifierKind } from './placeholders';

const FOLDER = String.raw`(?!(?:Public|Shared|Default)\b)[\p{L}\p{N}_](?:[\p{L}\p{N}_.@~-]{0,62}[\p{L}\p{N}_])?`;
const WINDOWS_HOMES = String.raw`(?:\b[a-z]:|/mnt/[a-z])[\\/]{1,2}(?:Users|Documents and Settings)[\\/]{1,2}`;
const UNIX_HOMES = String.raw`(?:/(?:home|Users|run/media)|(?<![\w./-])/media)/`;
const LOGIN = String.raw`[\p{L}\p{N}_.-]{0,63}[\p{L}\p{N}_]`;
/** What follows `ann@orion` on Debian (`:~$`), Fedora or Arch (` ~]$`) and macOS (` ~ %`). */
const PROMPT_END = String.raw`(?::[~/]| \S{1,64}(?:\][$#]| %))`;
/** Outside a prompt, `CPU@3.4GHz` and the symbol `memcpy@GLIBC_2.14` name no host. */
const HOST = String.raw`(?:${LOGIN}(?=${PROMPT_END})|[a-z](?:[a-z\d.-]{0,62}[a-z\d])?(?![\w-]))`;
/** Kali's prompt has its own sign. */
const AT = '[@㉿]';
/** The prompt of older macOS: `orion:src ann$`. */
const MAC_FOLDER = String.raw`:[^\s:]{1,64} `;
const UNAME_SYSTEM = '(?:Linux|Darwin|FreeBSD) ';
const UNAME_KERNEL = String.raw` \d+\.\d\S{0,80} (?:#\d|Darwin|FreeBSD)`;

const pattern = (source: string): RegExp => new RegExp(source, 'gimu');

/** As in `hostname: orion`. */
const labelled = (kind: IdentifierKind): RegExp =>
  pattern(String.raw`\b(?<=[:=] {0,16})(?<=\b${kind} ?name {0,16}[:=] {0,16})${LOGIN}`);

/** Each matches the identifier alone. */
export const SHAPES: readonly (readonly [IdentifierKind, RegExp])[] = [
  ['uuid', pattern(String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`)],
  ['uuid', pattern(String.raw`\b(?=[\da-f])(?<=uuid\w{0,4}[ \t"':=]{1,60})[\da-f]{32}\b`)],
  // As ROCm shortens it.
  ['uuid', pattern(String.raw`(?<=\bGPU-)[\da-f]{16}\b`)],
  [
    'luid',
    pattern(String.raw`\b(?=[\da-f])(?<=luid\w{0,4}[ \t"':=]{1,60})[\da-f]{4,8}-?[\da-f]{8,12}\b`),
  ],
  [
    'serial',
    pattern(
      String.raw`\b(?=[a-z-]{0,20}\d)(?:(?<=(?:serial(?:[ _]?n(?:umber|o))?|\bs/n)[ \t"':=]{1,60})[\w-]{6,64}|(?<=serial[ _]?n(?:umber|o)[ \t"':=]{1,60})[\w-]{1,5})`,
    ),
  ],
  // A Windows folder may have spaces, and then only the next separator shows where it ends.
  ['user', pattern(String.raw`(?<=${WINDOWS_HOMES})${FOLDER}(?:(?:[ ']${FOLDER}){1,3}(?=[\\/]))?`)],
  ['user', pattern(String.raw`(?<=${UNIX_HOMES})${FOLDER}`)],
  // A shell prompt, a login or a mail address.
  ['user', pattern(String.raw`(?<![\p{L}\p{N}_.-])${LOGIN}(?=${AT}${HOST})`)],
  ['host', pattern(String.raw`(?<=[\p{L}\p{N}_]${AT})${HOST}`)],
  ['host', pattern(String.raw`^${LOGIN}(?=${MAC_FOLDER}${LOGIN}\$ )`)],
  ['user', pattern(String.raw`(?<= )(?=${LOGIN}\$ )(?<=^${LOGIN}${MAC_FOLDER})${LOGIN}`)],
  ['host', pattern(String.raw`(?<=${UNAME_SYSTEM})${LOGIN}(?=${UNAME_KERNEL})`)],
  ['host', labelled('host')],
  ['user', labelled('user')],
  // PTS's record of who ran it.
  ['user', pattern(String.raw`(?<=<User>)[^<>\n]{1,64}(?=</User>)`)],
  // The names that Windows and Amazon's cloud give, and those of a home network, which one of our
  // cases' ids looks like.
  [
    'host',
    /\b(?:(?:DESKTOP|LAPTOP)-[A-Z\d]{7,8}|ip(?:-\d{1,3}){4})\b|(?<![\w./-])(?!memory\.local\b)[A-Za-z][\w-]{0,62}\.(?:local|localdomain|lan)(?![\w/-])/g,
  ],
];

/** Text without any of these has no user or host among its shapes. */
const NAME_SIGN =
  /[@㉿$]|home\/|media\/|Users|Settings|<User>|(?:host|user) ?name|(?:Linux|Darwin|FreeBSD) \S+ \d|TOP-|ip-\d|\.l(?:ocal|an)/i;

/** The users and hosts that a text, which may be large, shows to be such. */
export function namesShownIn(text: string): Map<string, IdentifierKind> {
  const lines = [...new Set(text.split(/[\r\n]/).filter((line) => NAME_SIGN.test(line)))].join(
    '\n',
  );
  return new Map(
    SHAPES.filter(([kind]) => kind === 'user' || kind === 'host').flatMap(([kind, shape]) =>
      [...lines.matchAll(shape)].map(([name]) => [name, kind] as const),
    ),
  );
}

/** The superuser's home folder, which has no `/home` before it. */
export const ROOT_HOME = /(?<![\w./-])\/root(?![\w-])/g;

const LABELS: readonly (readonly [IdentifierKind, RegExp])[] = [
  ['uuid', /(?<![a-z])(?:uuid|unique[ _]?id)(?![a-z])/i],
  ['luid', /(?<![a-z]|valid.{0,20})luid(?![a-z]|.valid)/i],
  ['serial', /(?<![a-z])(?:serial(?:number|no)?|s\/n)(?![a-z])/i],
  ['user', /^(?:user(?:[ _]?name)?|logname)(?: \d+)?$/i],
  ['host', /^(?:host|computer)(?:[ _]?name)?(?: \d+)?$/i],
];

/** The kind of identifier that a property or a setting holds, going by its name. */
export function kindLabelled(label: string): IdentifierKind | undefined {
  return LABELS.find(([, test]) => test.test(label))?.[0];
}
