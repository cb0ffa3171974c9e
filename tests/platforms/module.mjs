// node module.mjs enemy_ai.wasm: drives the bare module, which needs no imports, from JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const ai = instance.exports;

// A page of the host's own, which the library's allocator leaves alone. It starts as zeros.
const page = ai.memory.grow(1) * 65536;
const [out, name, spawn, ship] = [0, 64, 128, 256].map((offset) => page + offset);
// Views go stale whenever the memory grows.
const view = () => new DataView(ai.memory.buffer);
const word = (address) => view().getUint32(address, true);

assert.equal(ai.ai_world_create(0, out), 0);
const world = word(out);
new TextEncoder().encodeInto("charger", new Uint8Array(ai.memory.buffer, name, 63));
assert.equal(ai.ai_type_find(world, name, spawn), 0);
view().setFloat32(spawn + 8, 200, true); // AiSpawn.position.x
view().setFloat32(ship + 16, 12, true); // AiShip.radius
assert.equal(ai.ai_spawn(world, spawn, 1, 0), 0);
assert.equal(ai.ai_step(world, ship, 1), 0);
assert.equal(ai.ai_frame(world, out), 0);

// After AiFrame's five pointers: one enemy, and the warning of its lunge.
assert.deepEqual([word(word(out) + 20), word(word(out) + 24)], [1, 1]);
assert.equal(ai.ai_step(0, ship, 1), 1); // AI_ERROR_NULL
ai.ai_world_destroy(world);
