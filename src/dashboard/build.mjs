// Bundles the front end into one page, with its script and style inline, so that it works under any path.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const BUNDLED = ['preact', '@dagrejs/dagre', '@dagrejs/graphlib'];

async function bundle(entry) {
  const options = { bundle: true, minify: true, write: false, format: 'esm', target: 'es2022', legalComments: 'none' };
  return (await build({ ...options, entryPoints: [here(entry)] })).outputFiles[0].text;
}

const source = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const licence = (name) => `${name}\n\n${readFileSync(here(`../../node_modules/${name}/LICENSE`), 'utf8')}`;

const [script, style] = await Promise.all([bundle('web/main.tsx'), bundle('web/styles/index.css')]);
const icon = encodeURIComponent(readFileSync(here('web/icon.svg'), 'utf8'));
const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pawl</title>
<link rel="icon" href="data:image/svg+xml,${icon}">
<style>${style}</style>
<body>
<noscript>The Pawl dashboard needs JavaScript.</noscript>
<script type="module">${script}</script>
<!-- This page includes:\n\n${BUNDLED.map(licence).join('\n')}-->
`;
const policy = `default-src 'none'; script-src ${source(script)}; style-src ${source(style)}; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'`;

mkdirSync(here('../../dist'), { recursive: true });
writeFileSync(
  here('../../dist/dashboard-page.js'),
  `export const html = ${JSON.stringify(html)};\nexport const policy = ${JSON.stringify(policy)};\n`,
);
