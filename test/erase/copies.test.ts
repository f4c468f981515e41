import { describe, expect, it } from "vitest";
import { onWorkers } from "../cluster/support.ts";
import { hasServer, isCluster } from "../support/database.ts";
import { loadedClub, ZELDA } from "./club.ts";

async function sampledIn({ db }) {
  const samples = `
    SELECT concat(regexp_replace(tablename, '_[0-9]{6}$', ''), '|', most_common_vals, histogram_bounds, most_common_elems) AS line
    FROM pg_stats WHERE schemaname LIKE 'daana%'`;
  const ofShards = isCluster ? (await onWorkers(db, samples)).flat().map(({ line }) => line) : [];
  const rows = [...(await db.admin(samples)), ...ofShards];
  return rows.filter((row) => /zeld|k-4711/i.test(row)).map((row) => row.split("|")[0]);
}

describe.skipIf(!hasServer)("an erasure leaves nothing", () => {
  it.for([
    ["tables that keep rows", ["k-4711"], []],
    ["tables that it empties", ["k-1", "k-2", "k-4711"], []],
    ["archives, and the tables that their rebuild emptied", ["k-1", "k-2", "k-4711"], ["CARD", "PERSON"]],
  ])("in the statistics of %s", async ([, keys, rebuild]) => {
    const club = await loadedClub({ key: ["id", "email"], aliases: true });
    await club.db.query("ANALYZE");
    if (rebuild.length > 0) await club.migrate({}, { rebuild });
    await club.db.query("ANALYZE");
    // A shard may have too few rows to be sampled.
    const sampled = isCluster ? [expect.any(String)] : ["person_desc", "card_newest", "card_person_x"];
    expect(await sampledIn(club)).toEqual(expect.arrayContaining(sampled));
    await club.erase(keys);
    expect(await sampledIn(club)).toEqual([]);
    expect(await club.mentions(/1970/)).toEqual([]);
  });

  it("in a watermark, live or archived", async () => {
    const club = await loadedClub({
      key: ["number"],
      people: { ingestion_strategy: "INCREMENTAL", batch_expression: "number" },
      link: undefined,
    });
    await club.migrate({}, { rebuild: ["PERSON"] });
    await club.load();
    expect(await club.mentions(/load_states.*mark.*4711/)).toHaveLength(2);
    await club.db.admin('CREATE PUBLICATION copied FOR TABLE daana_stage."person_load_states$0002"');
    await club.erase(["4711"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
    await club.source.query("INSERT INTO people (number, name) VALUES (3, 'Cy')");
    await club.load();
    expect(await club.names()).toEqual(["Ann", "Bo", "Cy"]);
  });

  it("in the errors of the run log", async () => {
    const club = await loadedClub();
    await club.db.query(`
      INSERT INTO daana_metadata.runs (status, started_at, error) SELECT 'failed', now(), format('relation "%s" does not exist', name)
      FROM unnest('{Zelda, k-4711, people}'::text[]) name`);
    await club.erase(["k-4711"]);
    expect(await club.db.lines("SELECT error FROM daana_metadata.runs WHERE status = 'failed' ORDER BY run")).toEqual([
      "Removed by an erasure",
      "Removed by an erasure",
      'relation "people" does not exist',
    ]);
  });
});
