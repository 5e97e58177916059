// What the page has when galaxy-web sends it: its orders go straight to the server.
import './live-hint.js';
import './panel-order.js';
