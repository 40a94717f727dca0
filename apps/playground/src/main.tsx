import '@proj/pgn-viewer/style.css';
import { render } from 'preact';
import { App } from './app.js';
import './styles/base.css';
import './styles/panels.css';

render(<App />, document.body);
