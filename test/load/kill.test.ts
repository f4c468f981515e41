// Rule 13: a load that dies before any of its statements changes nothing, and the next one gives the right result.
import { describe, expect, it } from "vitest";
import { connectTo, hasServer, isCluster } from "../support/database.ts";
import { runCli } from "../support/project.ts";
import { timestampOf } from "./support/hours.ts";
import { Player } from "./support/player.ts";
import { startProxy } from "./support/proxy.ts";
import { useWarehouse } from "./support/warehouse.ts";

// Starting a process per statement is slow, so `npm test` takes a sample, and the long run takes them all.
const isLongRun = Number(process.env.DMDL_TEST_SEQUENCES) > 1000;

const project = {
  test: "not_null",
  tables: [
    { name: "a", clock: "at", onMissing: "close", attributes: [{ id: "label" }], links: [{ id: "keeper" }] },
    { name: "b", strategy: "INCREMENTAL", clock: "at", watermark: "at", remote: true, attributes: [{ id: "price" }] },
    { name: "c", links: [{ id: "fan" }] },
    { name: "o", entity: "OWNER", identifiers: true, key: ["id", "alt"], attributes: [{ id: "nickname" }] },
  ],
};
const first = {
  at: 10,
  rows: {
    a: [
      { id: "1", at: 1, label: "a", keeper: "x" },
      { id: "2", at: 1, label: "b" },
    ],
    b: [{ id: "1", at: 3, amount: "1" }],
    c: [{ id: "1", fan: "1" }],
    o: [{ id: "1", alt: "x", nickname: "m" }],
  },
};
const second = {
  at: 20,
  rows: {
    a: [
      { id: "1", at: 1, label: "A", keeper: "y" },
      { id: "3", at: 5, label: "b" },
    ],
    b: [
      { id: "1", at: 2, amount: "2" },
      { id: "3", at: 6, amount: "2" },
    ],
    c: [{ id: "1", fan: "2" }],
    o: [
      { id: "1", alt: "x", nickname: "n" },
      { id: "2", alt: "y" },
    ],
  },
};

describe.skipIf(!hasServer)("killed before a statement", () => {
  const warehouse = useWarehouse();

  const VICTIMS = {
    process(url) {
      const running = runCli(["execute"], { cwd: warehouse.folder, env: { DMDL_DATABASE_URL: url } });
      const kill = () => running.child.kill("SIGKILL");
      return { kill, succeeded: running.then(({ status }) => status === 0) };
    },
    backend(url, { at }) {
      const others = "FROM pg_stat_activity WHERE usename = current_user AND pid <> pg_backend_pid()";
      const kill = () => warehouse.db.query(`SELECT pg_terminate_backend(pid) ${others}`);
      const load = (database) =>
        warehouse.load({ loadTime: timestampOf(at) }, { ...warehouse.target, database }).finally(database.close);
      return {
        kill,
        succeeded: connectTo(url)
          .then(load)
          .then(
            () => true,
            () => false,
          ),
      };
    },
  };

  it.each([
    { victim: "backend", load: "a later load", earlier: [first], step: second, sampled: 1 },
    { victim: "backend", load: "the first load", earlier: [], step: first, sampled: 9 },
    { victim: "process", load: "a later load", earlier: [first], step: second, sampled: 40 },
    { victim: "process", load: "the first load", earlier: [], step: first, sampled: 40 },
  ])(
    "the $victim, in $load",
    { timeout: isLongRun ? 900_000 : undefined },
    async ({ victim, earlier, step, sampled }) => {
      let player: Player;
      async function setStage() {
        player = new Player(warehouse);
        await player.play({ project, steps: earlier });
        await player.fillSources(step.rows);
        return warehouse.contents();
      }
      const recover = async () => expect([...(await player.load(step)), ...(await player.compare(true))]).toEqual([]);

      let attempt: { kill(): unknown; succeeded: Promise<boolean> };
      let [sent, fatal] = [[], Infinity];
      const url = await startProxy(warehouse.db.url, async (statement) => {
        if (sent.push(statement) < fatal) return "pass";
        if (sent.length === fatal) await attempt.kill();
        return "drop";
      });
      function runUntil(position) {
        [sent, fatal] = [[], position];
        attempt = VICTIMS[victim](url, step);
        return attempt.succeeded;
      }

      await setStage();
      expect(await runUntil(Infinity)).toBe(true);
      expect(sent.at(-1)).toBe("COMMIT");
      const statements = sent.length;
      const entry = sent.findIndex((statement) => /^INSERT INTO .*"runs"/.test(statement)) + 1;
      expect(entry).toBeGreaterThan(0);
      const logged = async () =>
        (await warehouse.db.lines("SELECT FROM daana_metadata.runs WHERE status <> 'succeeded'")).length;

      let before = await setStage();
      for (let position = statements; position > 0; position -= isLongRun ? 1 : sampled * (isCluster ? 13 : 1)) {
        const entries = await logged();
        expect(await runUntil(position)).toBe(false);
        expect(sent.length).toBeGreaterThanOrEqual(position);
        expect(await warehouse.contents(), sent.at(-1)).toEqual(before);
        expect((await logged()) - entries).toBe(position > entry ? 1 : 0);
        if (!isLongRun) continue;
        await recover();
        before = await setStage();
      }
      await recover();
      if (isLongRun) console.log(`Killed the ${victim} before each of ${statements} statements`);
    },
  );
});
