// `node call.js SERVICE_URL TOKEN TOKEN < bundle.json`: discovery, prefetch and one call, all by Medplum's client.
// A loopback server over the Bundle stands for the record system. It prints what was searched, and the answer.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

globalThis.WebSocket ??= class {}; // the client looks for it on import, and Node has it only from version 22
const { MedplumClient, buildCdsRequest } = await import("@medplum/core");

const [serviceUrl, discoveryToken, callToken] = process.argv.slice(2);
const resources = (await json(process.stdin)).entry.map((entry) => entry.resource);
const patient = resources.find((resource) => resource.resourceType === "Patient");
const searched = [];

function search(type, query) {
  const codes = query.get("code").split(",");
  const found = resources
    .filter((each) => each.resourceType === type && query.get("patient") === patient.id)
    .filter((each) => each.code.coding.some((coding) => codes.includes(coding.code)));
  if (query.get("_sort") === "-date") {
    found.sort((a, b) => Date.parse(b.effectiveDateTime) - Date.parse(a.effectiveDateTime));
  }
  const entry = found.slice(0, query.get("_count") ?? undefined).map((resource) => ({ resource }));
  return { resourceType: "Bundle", type: "searchset", ...(entry.length && { entry }) };
}

const records = createServer((request, response) => {
  const url = new URL(request.url, "http://127.0.0.1");
  const [type, id] = url.pathname.split("/").slice(3);
  searched.push(type);
  response.setHeader("Content-Type", "application/fhir+json");
  response.end(JSON.stringify(id ? patient : search(type, url.searchParams)));
}).listen(0, "127.0.0.1");
await once(records, "listening");

const recordClient = new MedplumClient({ baseUrl: `http://127.0.0.1:${records.address().port}/` });
const client = new MedplumClient({ baseUrl: serviceUrl }); // it sends a token only to its own base
try {
  client.setAccessToken(discoveryToken);
  const [service] = (await client.getCdsServices()).services;
  const context = { userId: "Practitioner/p1", patientId: patient.id };
  const request = await buildCdsRequest(recordClient, { resourceType: "Practitioner", id: "p1" }, service, context);
  client.setAccessToken(callToken);
  console.log(JSON.stringify({ searched, answer: await client.callCdsService(service.id, request) }));
} catch (error) {
  console.error(error.stack); // uncaught, it would print the whole minified library
  process.exitCode = 1;
}
records.close();
records.closeAllConnections();
