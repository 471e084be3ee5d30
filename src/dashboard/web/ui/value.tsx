import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Clipped, Values } from '../../protocol.js';
import { number } from '../format.js';
import { Section } from './parts.js';

/** Longer text is left plain, as an element for each token would make the page slow. */
const MAX_COLOURED_LENGTH = 20_000;
const TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isClipped = (value: unknown): value is Clipped =>
  isObject(value) && typeof value.$clipped === 'number' && typeof value.beginning === 'string';

function colour(text: string): ComponentChildren {
  if (text.length > MAX_COLOURED_LENGTH) return text;
  const kindOf = (token: string) => (token.endsWith(':') ? 'key' : token.startsWith('"') ? 'text' : 'literal');
  return text.split(TOKEN).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} class={kindOf(part)}>
        {part}
      </span>
    ),
  );
}

export function Json({ value }: { value: unknown }) {
  const shown = useMemo(
    () => (isClipped(value) ? `${value.beginning}…` : colour(JSON.stringify(value, null, 2))),
    [value],
  );
  return (
    <>
      <pre class="json">{shown}</pre>
      {isClipped(value) && (
        <p class="hint">
          This is the beginning of {number(value.$clipped)} characters. <code>pawl show --json</code> gives whole
          values.
        </p>
      )}
    </>
  );
}

export function ErrorView({ error }: { error: unknown }) {
  if (!isObject(error) || typeof error.message !== 'string') return <Json value={error} />;
  const { name, message, stack, cause, ...rest } = error;
  return (
    <div class="error">
      <p>
        <strong>{typeof name === 'string' ? name : 'Error'}</strong> {message}
      </p>
      {Object.keys(rest).length > 0 && <Json value={rest} />}
      {typeof stack === 'string' && (
        <details>
          <summary>Stack</summary>
          <pre class="json">{stack}</pre>
        </details>
      )}
      {cause !== undefined && (
        <details open>
          <summary>Cause</summary>
          <ErrorView error={cause} />
        </details>
      )}
    </div>
  );
}

export function ValueSections({ values: { error, progress, output, input, meta } }: { values: Values }) {
  const plain = Object.entries({ Progress: progress, Output: output, Input: input, Meta: meta });
  return (
    <>
      {error !== undefined && (
        <Section title="Error">
          <ErrorView error={error} />
        </Section>
      )}
      {plain
        .filter(([, value]) => value !== undefined)
        .map(([title, value]) => (
          <Section key={title} title={title}>
            <Json value={value} />
          </Section>
        ))}
    </>
  );
}
