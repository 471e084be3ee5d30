import { render } from 'preact';
import { adoptToken } from './api.js';
import { App, applyTheme } from './app.js';

adoptToken();
applyTheme();
render(<App />, document.body.appendChild(document.createElement('div')));
