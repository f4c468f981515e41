// The workloads. Expressions build row `i` of a source table, and `k` is the number of its key.

export interface SourceColumn {
  readonly type: "STRING" | "NUMBER" | "UNIT" | "START_TIMESTAMP";
  readonly sql: string;
  readonly group?: string;
  readonly tests?: readonly unknown[];
}

export interface SourceTable {
  readonly name: string;
  /** As a share of the benchmark's size. */
  readonly share?: number;
  readonly key?: Readonly<Record<string, string>>;
  /** The first is the text column that a night changes. */
  readonly columns: Readonly<Record<string, SourceColumn>>;
  /** A link to this entity, from the column `target`. */
  readonly link?: { readonly entity: string; readonly sql: string };
  readonly rowsPerKey?: number;
  readonly hasPrimaryKey?: false;
  readonly isRemote?: true;
  /** What a night does to `updated_at`: by default it moves for the changed rows. "all move" gives all rows one time. */
  readonly clock?: "none" | "stands" | "all move" | "each moves";
  readonly mapping?: Readonly<Record<string, unknown>>;
}

export interface Shape {
  readonly name: string;
  readonly entities: readonly {
    readonly id: string;
    readonly tables: readonly SourceTable[];
    readonly hasAliases?: true;
  }[];
}

const text = (sql: string): SourceColumn => ({ type: "STRING", sql });

export const PARCEL = {
  depot: text("'Depot ' || i * 13 % 900"),
  barcode: text("upper(left(md5(k::text), 16))"),
  recipient: text("'Recipient ' || k"),
  service: text("(array['Economy', 'Express', 'Freight', 'Return'])[1 + k % 4]"),
  country: text("'C' || k % 40"),
  postcode: text("lpad((k % 99991)::text, 5, '0')"),
  weight: { type: "NUMBER", sql: "(k % 3000) / 100.0::numeric(5, 1)" },
  booked: { type: "START_TIMESTAMP", sql: "timestamp '2021-01-01' + k % 100000 * interval '7 minutes'" },
} as const satisfies SourceTable["columns"];

const { depot, barcode, recipient, service, country, postcode, weight, booked } = PARCEL;

export function single(name: string, table: Partial<SourceTable>): Shape {
  return { name, entities: [{ id: "PARCEL", tables: [{ name: "parcels", columns: PARCEL, ...table }] }] };
}

const sparse = Object.fromEntries(
  Array.from({ length: 49 }, (_, n) => [`note_${n}`, text(`CASE WHEN (k + ${n}) % 10 = 0 THEN 'Note ' || k END`)]),
);

const dense = Object.fromEntries(Array.from({ length: 22 }, (_, n) => [`tag_${n}`, text(`'T' || k * ${n + 2} % 500`)]));

const carriers = {
  id: "CARRIER",
  tables: [{ name: "carriers", share: 0.05, columns: { base: depot, flag: country } }],
};
const link = { entity: "CARRIER", sql: "1 + i * 31 % (:rows / 20)" };

export const SHAPES: readonly Shape[] = [
  single("plain", {}),
  single("incremental", { mapping: { ingestion_strategy: "INCREMENTAL", batch_expression: "updated_at" } }),
  single("no primary key", { hasPrimaryKey: false }),
  single("uuid key", { key: { id: "md5(k::text)::uuid" } }),
  single("composite key", { key: { region: "'R' || k % 7", id: "k" } }),
  single("3 attributes", { columns: { depot, country, weight } }),
  single("30 attributes", { columns: { ...PARCEL, ...dense } }),
  single("50 sparse attributes", { columns: { depot, ...sparse } }),
  single("groups", {
    columns: {
      ...PARCEL,
      weight: { ...weight, group: "mass" },
      country: { ...country, type: "UNIT", group: "mass" },
      service: { ...service, group: "booking" },
      booked: { ...booked, group: "booking" },
    },
  }),
  { name: "links", entities: [carriers, { id: "PARCEL", tables: [{ name: "parcels", columns: PARCEL, link }] }] },
  {
    name: "daily snapshot with links",
    entities: [carriers, { id: "PARCEL", tables: [{ name: "parcels", columns: PARCEL, link, clock: "all move" }] }],
  },
  {
    name: "link table",
    entities: [
      carriers,
      {
        id: "PARCEL",
        tables: [
          { name: "parcels", share: 0.25, columns: PARCEL },
          { name: "legs", share: 0.75, rowsPerKey: 3, columns: {}, link },
        ],
      },
    ],
  },
  {
    name: "three tables",
    entities: [
      {
        id: "PARCEL",
        tables: [
          { name: "parcels", columns: { depot, barcode, booked } },
          { name: "addresses", columns: { recipient, country, postcode } },
          { name: "bookings", columns: { service, weight } },
        ],
      },
    ],
  },
  single("load-time clock", { clock: "none" }),
  single("standing clock", { clock: "stands" }),
  single("daily snapshot", { clock: "all move" }),
  single("restamped rows", { clock: "each moves" }),
  single("duplicates", { rowsPerKey: 2, clock: "none", mapping: { tie_breaker: "updated_at" } }),
  single("dated snapshot", { rowsPerKey: 5 }),
  single("closing", { mapping: { on_missing: "close" } }),
  single("log of 50 versions", { rowsPerKey: 50, mapping: { ingestion_strategy: "FULL_LOG" } }),
  {
    name: "identifiers",
    entities: [
      {
        id: "PARCEL",
        hasAliases: true,
        tables: [{ name: "parcels", columns: PARCEL, key: { id: "k", ref: "'P-' || k" } }],
      },
    ],
  },
  single("tests", {
    columns: {
      ...PARCEL,
      barcode: { ...barcode, tests: ["not_null", "unique"] },
      service: { ...service, tests: [{ accepted_values: ["Economy", "Express", "Freight", "Return"] }] },
    },
  }),
  single("another database", { isRemote: true }),
  {
    name: "200 small entities",
    entities: Array.from({ length: 200 }, (_, n) => ({
      id: `PARCEL_${n}`,
      tables: [{ name: `parcels_${n}`, share: 1 / 200, columns: PARCEL }],
    })),
  },
];

export function shapeNamed(name: string): Shape {
  const shape = SHAPES.find((candidate) => candidate.name === name);
  if (!shape)
    throw new Error(`There is no shape '${name}'. There are: ${SHAPES.map((known) => known.name).join(", ")}`);
  return shape;
}
