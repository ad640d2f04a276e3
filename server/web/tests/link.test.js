// The page's link, on a clock that the test moves and a socket that only notes what is sent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../browser/link.js";

test("a quiet server is pinged after 3 s, and lost after 8 s unless it answers", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [sockets, happened] = [[], []];
  globalThis.addEventListener = () => {};
  globalThis.WebSocket = class {
    constructor() {
      sockets.push(this);
    }
    send(text) {
      happened.push(JSON.parse(text).type);
    }
    close() {}
  };
  const link = new Link("", "Ada", { received() {}, lost: () => happened.push("lost") });
  const after = (milliseconds) => {
    mock.timers.tick(milliseconds);
    return happened.splice(0);
  };

  sockets[0].onmessage({ data: '{"type":"welcome"}' });
  assert.deepEqual([after(3000), after(4999)], [["ping"], []]);
  sockets[0].onmessage({ data: '{"type":"pong"}' });
  assert.deepEqual([after(3000), after(4999), after(1)], [["ping"], [], ["lost"]]);
  link.close();
});
