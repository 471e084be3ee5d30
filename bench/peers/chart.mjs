import { figure } from '../measure.mjs';

const [WIDTH, LABEL, BAR, ROW] = [720, 200, 440, 24];
const STYLE = `text { font: 13px system-ui, sans-serif; fill: #1f2328 } .title { font-weight: 600 }
  .ours { fill: #2563eb } .peer { fill: #9ca3af }`;

/** An SVG of bar charts, one under the other. `panels` maps a title to its `[label, value]` pairs. */
export function barChart(panels) {
  const parts = [];
  let y = 0;
  for (const [title, bars] of Object.entries(panels)) {
    y += ROW * 1.25;
    parts.push(`<text class="title" x="12" y="${y}">${title}</text>`);
    const most = Math.max(...bars.map(([, value]) => value));
    for (const [label, value] of bars) {
      y += ROW;
      const length = Math.round((BAR * value) / most);
      parts.push(
        `<text x="${LABEL - 8}" y="${y}" text-anchor="end">${label}</text>`,
        `<rect class="${label.startsWith('Pawl') ? 'ours' : 'peer'}" x="${LABEL}" y="${y - 13}" width="${length}" height="17"/>`,
        `<text x="${LABEL + length + 6}" y="${y}">${figure(value)}</text>`,
      );
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + ROW}" width="${WIDTH}" role="img">
<title>${Object.keys(panels).join('; ')}</title>
<style>${STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
