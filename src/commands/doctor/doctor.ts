// `mode: doctor`: says whether a deploy would work here and whether the gate would hold. It changes nothing.
import { type Check, checkText, countOf, doctorMarkdown, doctorText } from "../../report/doctor.ts";
import type { CiSettings, GateSettings } from "../ci/ci-settings.ts";
import { type Host, HostError } from "../ci/host.ts";
import { writeJsonReport } from "../ci/json-report.ts";
import type { Checkup } from "./checkup.ts";
import { warehouseChecks } from "./warehouse.ts";

/** Gives whether nothing has to change. */
export async function doctor(host: Host, settings: CiSettings): Promise<boolean> {
  const { gate } = settings;
  const { checks: ofHost, obstacles } = await checkupOf(host, gate);
  const needsTwo = gate.required && !gate.proofs.includes("plan-hash");
  const checks: Check[] = [
    ...ofHost.map(
      (check) =>
        ({ ...check, status: check.status === "open" ? (needsTwo ? "error" : "warning") : check.status }) as Check,
    ),
    ...(gate.required ? proofChecks(host, gate, obstacles) : []),
    ...(await warehouseChecks(host, settings)),
  ];

  host.log(doctorText(checks));
  await host.annotate(
    checks.flatMap((check) =>
      check.status === "error" || check.status === "warning"
        ? { severity: check.status, title: "dmdl doctor", message: checkText(check) }
        : [],
    ),
  );
  await host.summarize(doctorMarkdown(checks));
  const errors = countOf(checks, "error");
  const report = await writeJsonReport(host, { mode: settings.mode, checks });
  await host.setOutputs({ errors, warnings: countOf(checks, "warning"), report });
  return errors === 0;
}

async function checkupOf(host: Host, gate: GateSettings): Promise<Checkup> {
  try {
    return (await host.checkup?.(gate)) ?? { checks: [] };
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    const obstacle = "the API does not answer this job";
    return {
      checks: [
        { subject: "API", status: "error", finding: error.message, advice: "Check the token, and run this again." },
      ],
      obstacles: { review: obstacle, environment: obstacle },
    };
  }
}

function proofChecks(host: Host, { proofs }: GateSettings, obstacles: Checkup["obstacles"] = {}): Check[] {
  const absent = "this CI system cannot show one";
  const all = [
    { proof: "review", obstacle: host.approvals ? obstacles.review : absent },
    { proof: "environment", obstacle: host.runApprovals ? obstacles.environment : absent },
    // Without pull requests to ask about, a plan hash counts only behind the run's approval.
    { proof: "plan-hash", obstacle: host.runApprovals && !host.approvals ? obstacles.environment : undefined },
  ] as const;
  const checks = all.map(({ proof, obstacle }): Check => {
    const subject = `Proof ${proof}`;
    const works = proof === "plan-hash" ? "Can work, on one person's word" : "Can work";
    const finding = obstacle ? `Cannot work: ${obstacle}` : works;
    if (proofs.includes(proof)) return { subject, status: obstacle ? "warning" : "ok", finding };
    return { subject, status: "ok", finding: `Not in \`proofs\`. ${finding}` };
  });
  const possible = all.filter(({ obstacle }) => !obstacle).map(({ proof }) => proof);
  if (proofs.some((proof) => possible.includes(proof))) return checks;
  const advice =
    possible.length > 0 ? `Remove an obstacle above, or list ${possible.join(" or ")}.` : "Remove an obstacle above.";
  return [
    ...checks,
    {
      subject: "Gate",
      status: "error",
      finding: "No proof in `proofs` can work, so every migration is refused",
      advice,
    },
  ];
}
