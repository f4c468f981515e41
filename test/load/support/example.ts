// A warehouse of the customers' project, for tests that set up a source, load it and read the result.
import { onTestFinished } from "vitest";
import { connectTo, linesOf } from "../../support/database.ts";
import { customerFiles, SOURCE_TABLES } from "./customers.ts";
import { useWarehouse } from "./warehouse.ts";

export function useExample() {
  const warehouse = useWarehouse();
  const lines = async (query) => (await warehouse.db.lines(query)).sort();
  return {
    warehouse,
    lines,
    sql: (statements) => warehouse.db.query(statements),
    async start(fields, statements = "", database = "db") {
      await warehouse[database].query(`${SOURCE_TABLES} ${statements}`);
      await warehouse.install(customerFiles(fields));
    },
    /** Changes the source and loads it. Gives the customers' part of the summary. */
    async load(statements = "", options = {}) {
      await warehouse.db.query(statements);
      return (await warehouse.load(options)).entities.find(({ entity }) => entity === "CUSTOMER");
    },
    customers: () => lines("SELECT customer_key, city FROM daana_dw.view_customer"),
    links: () => lines("SELECT customer_key, agent_key FROM daana_dw.view_customer_is_served_by_agent"),
    /** Another session, which lasts until the test ends. */
    async session(database = "db") {
      const session = await connectTo(warehouse[database].url);
      onTestFinished(() => session.close());
      return (statements) => linesOf(session, statements);
    },
  };
}
