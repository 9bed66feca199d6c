import { join } from "node:path";
import { root } from "./run.js";
import { prepare } from "./setup.js";

await (await prepare()).buildAll();
const { context } = await import("esbuild");
const server = await context({});
const port = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const listening = await server.serve({ host: "127.0.0.1", servedir: join(root, "dist"), ...port });
const address = `http://127.0.0.1:${listening.port}/`;
console.log(`
Queenstep             ${address}
An article with it    ${address}article.html
Your own visuals      ${address}minimal.html

Ctrl+C stops it.`);
