import { options, render } from 'preact';
import { adoptToken } from './api.js';
import { App, applyTheme } from './app.js';
import { legible } from './format.js';

// Every text passes here on its way to the page, so no view can forget it.
options.vnode = (vnode) => {
  if (typeof vnode.props === 'string') Object.assign(vnode, { props: legible(vnode.props) });
};

adoptToken();
applyTheme();
render(<App />, document.body.appendChild(document.createElement('div')));
