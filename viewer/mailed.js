// What the page has as a file: its orders go by mail.
import './panel-order.js';
