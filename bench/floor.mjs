// The same visit as load.mjs makes, to the smallest Yew page that Trunk builds.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { testId } from "../tests/e2e/support/routes.js";
import { ROOT } from "../tests/e2e/support/server.js";
import { printSlowVisits } from "./support/slow-visits.js";

const site = join(ROOT, "target", "empty-page");
execFileSync("trunk", ["build"], { cwd: join(ROOT, "bench", "empty"), stdio: "inherit" });
await printSlowVisits([{ name: "An empty Yew page", address: "", sign: testId("ready") }], site);
