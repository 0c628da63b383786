const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Counts a server's messages, and returns a function that waits until the whole table is at rest. */
export function watch(server) {
  let sent = 0;
  let inFlight = 0;
  const { clock } = server;
  server.clock = {
    ...clock,
    defer(task) {
      sent++;
      inFlight++;
      clock.defer(() => {
        inFlight--;
        task();
      });
    },
  };
  const busy = () =>
    inFlight > 0 || (canvas.scene && !canvas.ready) || canvas.tokens.placeables.some(({ figure }) => figure?.moving);
  return async function settle() {
    let before;
    do {
      before = sent;
      await window.table.api.idle();
      await pause(60);
    } while (sent !== before || busy());
  };
}
