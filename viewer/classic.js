// What every game's page has. These files add themselves to COMMANDS, HOOKS and PANELS.
import './commands-fleets.js';
import './commands-race.js';
import './commands-other.js';
import './commands-treaties.js';
import './double-tap.js';
import './standing.js';
import './panel-turn.js';
import './panel-planet.js';
import './panel-lists.js';
import './panel-battles.js';
import './panel-races.js';
import './panel-treaties.js';
import './panel-designer.js';
