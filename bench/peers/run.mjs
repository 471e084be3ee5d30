import { peersSuite } from './suite.mjs';

await peersSuite({});
