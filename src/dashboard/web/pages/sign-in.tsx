import { useState } from 'preact/hooks';
import { refresh, token } from '../api.js';
import { useTitle } from '../route.js';

export function SignIn() {
  const [text, setText] = useState('');
  useTitle('Sign in');
  function submit(event: Event): void {
    event.preventDefault();
    token.set(text.trim());
    refresh();
  }
  return (
    <main>
      <form class="card sign-in form" onSubmit={submit}>
        <h1>Sign in to Pawl</h1>
        <p class="hint">Enter the token that this dashboard was started with. This browser remembers it.</p>
        <label>
          Token
          <input
            type="password"
            required
            autocomplete="current-password"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {token.get() && ['', token.get()].includes(text.trim()) && (
          <p class="problem" role="alert">
            The token is wrong.
          </p>
        )}
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
