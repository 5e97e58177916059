// The words on the map's controls, which the viewer and the time-lapse share.
import {byId, fill} from './dom.js';
import {say} from './say.js';

/** @type {(id: string, label: string, title?: string) => void} */
export function labelControl(id, label, title = label) {
    byId(id).setAttribute('aria-label', label);
    if (title) byId(id).title = title;
}

/** @param {string} keys what the keyboard does on the map */
export function labelMapControls(keys) {
    labelControl('map', keys, '');
    labelControl('zoom-in', say('Zoom in'));
    labelControl('zoom-out', say('Zoom out'));
    labelControl('theme', say('Light or dark'));
    fill(byId('legend-title'), say('Legend'));
}
