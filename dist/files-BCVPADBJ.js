import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  copyValue
} from "./chunk-ROQUCVGS.js";
import {
  ListedColumn,
  faultOfValue
} from "./chunk-L7WHABYY.js";
import {
  columnNames,
  openCsv
} from "./chunk-QAMPXEUP.js";
import {
  require_picomatch
} from "./chunk-U3NSITIC.js";
import {
  namingFile
} from "./chunk-2UUGMOMQ.js";
import {
  ABOUT_ROW,
  storedName,
  typeOf
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import {
  ServerError
} from "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  startOfLine
} from "./chunk-M4AH3HLL.js";
import {
  join,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/postgres/files.ts
init_define_navigator();

// src/postgres/files.ts
init_define_navigator();

// src/workspace/files/listing.ts
init_define_navigator();
var import_picomatch = __toESM(require_picomatch(), 1);
var LEFTOVER = /(^|\/)(~\$|_(SUCCESS$|temporary\/|started_|committed_|(common_)?metadata$))/;
var EXTENSION = /\.(csv(\.gz)?|parquet)$/i;
async function listFiles(store, { glob, pick }, lastRead) {
  const isMatch = (0, import_picomatch.default)(glob.replace(/[()|"]/g, "\\$&"), { nonegate: true, noextglob: true });
  const start = glob.replace(/[*?[{].*/, "").replace(/\.[^/]*$/, "");
  const found = await store.list({
    start,
    isDeep: /\/|\*\*/.test(glob.slice(start.length)),
    // Some programs write ORDERS.CSV, which *.csv must not pass over in silence.
    matches: (path) => !LEFTOVER.test(path) && (isMatch(path) || isMatch(path.replace(EXTENSION, (text) => text.toLowerCase())))
  });
  const files = found.sort((one, other) => one.path < other.path ? -1 : 1).slice(pick === "newest" ? -1 : 0);
  if (!lastRead) return files;
  const listed = [];
  for (const file of files) {
    listed.push({ ...file, fingerprint: await namingFile(file, () => store.fingerprint(file, lastRead(file.path))) });
  }
  return listed;
}

// src/workspace/files/open.ts
init_define_navigator();

// src/workspace/files/csv-file.ts
init_define_navigator();
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
async function openCsvFile(path, bytes, set) {
  const csv = await openCsv(bytes, path);
  const columns = columnNames(csv.header, path).map((name) => {
    const type = set.columns.find(({ column }) => column === name)?.type ?? "text";
    return { name, type, listed: type === "text" ? void 0 : new ListedColumn(type, set, csv.separator === ";") };
  });
  function rowOf({ line, cells }) {
    const values = columns.map(({ name, type, listed }, index) => {
      const text = cells[index];
      if (!text || !listed) return text || null;
      const reading = listed.read(text);
      if (typeof reading === "string") return reading;
      if (text.trim() === "") return null;
      const { message, ...details } = faultOfValue(name, type, text, reading);
      throw new (reading ? Ambiguity : Refusal)(message, { ...details, span: startOfLine(path, line) });
    });
    return { line, values };
  }
  async function lookAhead() {
    for await (const batch of csv.batches()) {
      for (const { cells } of batch) {
        for (const [index, { listed }] of columns.entries()) if (cells[index]) listed?.read(cells[index]);
      }
    }
  }
  async function* batches() {
    for await (const batch of csv.batches()) {
      let rows;
      try {
        rows = batch.map(rowOf);
      } catch (error) {
        if (!(error instanceof Ambiguity)) throw error;
        await lookAhead();
        rows = batch.map(rowOf);
      }
      yield rows;
    }
  }
  return { columns, batches };
}
var Ambiguity = class extends Refusal {
};
async function* gunzipped(bytes) {
  try {
    yield* pipeline(Readable.from(bytes, { objectMode: false }), createGunzip({ chunkSize: 2 ** 16 }), () => {
    });
  } catch (error) {
    if (!error.code?.startsWith("Z_")) throw error;
    throw new Refusal(`The file cannot be unzipped: ${error.message}`, {
      help: "It is cut short, damaged or not gzip. Have it written again."
    });
  }
}

// src/workspace/files/open.ts
var SMALL_BYTES = 2 ** 20;
var AHEAD = 8;
async function* openEach(store, files, set) {
  const fetched = files.slice(0, AHEAD).map((file) => bytesOf(store, file));
  for (const [index, file] of files.entries()) {
    const read = await fetched.shift();
    const next = files[index + AHEAD];
    if (next) fetched.push(bytesOf(store, next));
    yield [file, await namingFile(file, () => open(file, read, set))];
  }
}
async function open(file, read, set) {
  if (/\.csv$/i.test(file.path)) return openCsvFile(file.path, read, set);
  if (/\.csv\.gz$/i.test(file.path)) return openCsvFile(file.path, () => gunzipped(read()), set);
  if (/\.parquet$/i.test(file.path)) return (await import("./parquet-file-VMKI6UHE.js")).openParquetFile(file.size, read, set);
  throw new Refusal("Its name ends in none of .csv, .csv.gz and .parquet", {
    help: "Rename it, or write a glob that leaves it out."
  });
}
async function bytesOf(store, file) {
  if (file.size > SMALL_BYTES) return (range) => store.read(file, range);
  const chunks = [];
  let failure;
  try {
    for await (const chunk of store.read(file)) chunks.push(chunk);
  } catch (error) {
    failure = error;
  }
  const bytes = Buffer.concat(chunks);
  return async function* (range) {
    if (!failure || !range) yield bytes.subarray(range?.start, range?.end);
    if (failure) throw failure;
  };
}

// src/postgres/files.ts
async function answerFromFiles(database, store, request) {
  if (request.kind === "list files") return listFiles(store, request.set, request.lastRead);
  const { into } = request;
  let columns = [...ABOUT_ROW, ...request.columns];
  if (into) {
    const definitions = columns.map((column, position) => sql`${storedName(position)} ${typeOf(column)}`);
    await database.query(sql`DROP TABLE IF EXISTS ${into}; CREATE UNLOGGED TABLE ${into} (${join(definitions)})`);
  }
  for await (const [file, opened] of openEach(store, request.files, request.set)) {
    await namingFile(file, async () => {
      const before = columns;
      columns = withColumnsOf(opened, before);
      if (into) await copyFile(database, into, { before, columns }, file, opened);
    });
  }
  return columns.slice(ABOUT_ROW.length);
}
var WIDENINGS = [
  ["integer", "bigint", "numeric"],
  ["real", "double precision", "numeric"],
  ["date", "timestamp", "timestamptz"]
];
function withColumnsOf(file, known) {
  const columns = [...known];
  for (const { name, type } of file.columns) {
    const position = columns.findIndex((column) => column.name === name);
    if (position < 0) columns.push({ name, type });
    else if (position >= ABOUT_ROW.length)
      columns[position] = { name, type: wider(name, columns[position]?.type, type) };
    else throw new Refusal(`It has a column '${name}', which dmdl adds to each row`, { help: "Rename the column." });
  }
  return columns;
}
function wider(name, had, has) {
  if (!had || !has || had === has) return had ?? has;
  const [one, other] = [had, has].map((type) => {
    const types = WIDENINGS.find((list) => list.includes(type)) ?? [];
    return types.slice(types.indexOf(type));
  });
  const common = one?.find((type) => other?.includes(type));
  if (common) return common;
  throw new Refusal(`Column '${name}' is ${has} here, and ${had} in earlier files`, {
    help: `Give it one type, as in columns: {${name}: text}.`
  });
}
async function copyFile(database, table, { before, columns }, file, opened) {
  const changes = columns.flatMap((column, position) => {
    const [name, type, old] = [storedName(position), typeOf(column), before[position]];
    if (!old) return sql`ADD ${name} ${type}`;
    return old.type === column.type ? [] : sql`ALTER ${name} TYPE ${type} USING ${name}::text::${type}`;
  });
  const names = [...ABOUT_ROW, ...opened.columns].map(
    ({ name }) => storedName(columns.findIndex((column) => column.name === name))
  );
  try {
    if (changes.length > 0) await database.query(sql`ALTER TABLE ${table} ${join(changes)}`);
    await database.copyIn(sql`${table} (${join(names)})`, copyText(file, opened));
  } catch (error) {
    if (!(error instanceof ServerError && /^(22|54)/.test(error.code))) throw error;
    throw new Refusal(`PostgreSQL cannot store one of its rows: ${error.publicMessage}`, {
      help: "Correct the file, or list the column as text under `columns`.",
      sample: error.privateText
    });
  }
}
async function* copyText({ path, modified }, opened) {
  const about = `${modified}	${copyValue(path)}	`;
  let number = 0;
  for await (const rows of opened.batches()) {
    let text = "";
    for (const { line, values } of rows) {
      number += 1;
      text += `${about}${number}	${line ?? "\\N"}`;
      for (const value of values) text += `	${copyValue(value)}`;
      text += "\n";
    }
    if (text !== "") yield Buffer.from(text);
  }
}
export {
  answerFromFiles
};
