// A first visit to each route on a slow phone. An argument keeps only the routes whose name holds it.

import { ROUTES } from "../tests/e2e/support/routes.js";
import { printSlowVisits } from "./support/slow-visits.js";

const [wanted = ""] = process.argv.slice(2);
await printSlowVisits(ROUTES.filter((route) => route.name.includes(wanted)));
