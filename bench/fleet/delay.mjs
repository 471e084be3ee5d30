// `delay.mjs PORT ROUND_TRIP_MS`: a loopback proxy that delays every byte, as distance does. It sends its parent its
// port, and takes a message as the new round trip.
import { connect, createServer } from 'node:net';

const port = Number(process.argv[2]);
let roundTripMs = Number(process.argv[3]);

function pass(from, to) {
  // Each timer passes on the oldest, so the order holds even when the delay changes.
  const underway = [];
  const arrive = () => underway.shift()();
  const later = (act) => underway.push(act) && (roundTripMs ? setTimeout(arrive, roundTripMs / 2) : arrive());
  from.on('data', (data) => later(() => to.write(data)));
  from.on('close', () => later(() => to.end()));
  from.on('error', () => {});
}

const proxy = createServer({ noDelay: true }, (client) => {
  const server = connect({ host: '127.0.0.1', port, noDelay: true });
  pass(client, server);
  pass(server, client);
});
proxy.listen(0, '127.0.0.1', () => process.send(proxy.address().port));
process.on('message', (ms) => {
  roundTripMs = ms;
});
process.on('disconnect', () => process.exit());
