// The Pawl under measurement: this checkout's, or the build of another in the folder BUILD.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const { BUILD } = process.env;

export const { createRuntime, workflow } = await import(
  BUILD ? pathToFileURL(resolve(BUILD, 'dist/src/index.js')).href : 'pawl'
);
