// Turns mouse, touch and keys on an element into panning, zooming and taps.

/**
 * Positions are in pixels from the element's centre.
 * @typedef {object} Gestures
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, at: Point) => void} zoom
 * @property {(at: Point, reach: number) => void} tap
 * @property {(at: Point) => void} hover
 */

const TAP_SLIP = 6, KEY_STEP = 40;

/** @type {(element: HTMLElement, on: Gestures) => void} */
function watchKeys(element, on) {
    const centre = {x: 0, y: 0};
    /** @type {Record<string, (step: number) => void>} */
    const keys = {
        'ArrowLeft': step => on.pan(step, 0),
        'ArrowRight': step => on.pan(-step, 0),
        'ArrowUp': step => on.pan(0, step),
        'ArrowDown': step => on.pan(0, -step),
        '+': () => on.zoom(1.4, centre),
        '=': () => on.zoom(1.4, centre),
        '-': () => on.zoom(1 / 1.4, centre),
        'Enter': () => on.tap(centre, Infinity),
    };
    element.addEventListener('keydown', event => {
        if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        keys[event.key](event.shiftKey ? KEY_STEP / 5 : KEY_STEP);
    });
}

/** @type {(element: HTMLElement, on: Gestures) => void} */
export function watchGestures(element, on) {
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    let travelled = 0;

    /** @type {(event: MouseEvent) => Point} */
    const place = event => {
        const box = element.getBoundingClientRect();
        return {x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2};
    };

    element.addEventListener('pointerdown', event => {
        if (event.button) return;
        element.setPointerCapture(event.pointerId);
        travelled = fingers.size ? Infinity : 0;
        fingers.set(event.pointerId, place(event));
    });
    element.addEventListener('pointermove', event => {
        const before = fingers.get(event.pointerId), now = place(event);
        if (!before) return on.hover(now);
        const other = [...fingers.values()].find(finger => finger !== before);
        fingers.set(event.pointerId, now);
        travelled += Math.hypot(now.x - before.x, now.y - before.y);
        on.pan((now.x - before.x) / fingers.size, (now.y - before.y) / fingers.size);
        if (!other) return;
        const [was, is] = [before, now].map(finger => Math.hypot(finger.x - other.x, finger.y - other.y) || 1);
        on.zoom(is / was, {x: (now.x + other.x) / 2, y: (now.y + other.y) / 2});
    });
    element.addEventListener('pointerup', event => {
        if (fingers.delete(event.pointerId) && travelled <= TAP_SLIP) {
            on.tap(place(event), event.pointerType === 'touch' ? 28 : 18);
        }
    });
    element.addEventListener('pointercancel', event => fingers.delete(event.pointerId));
    element.addEventListener('wheel', event => {
        event.preventDefault();
        // A pinch on a touchpad comes as small steps with Ctrl; some wheels count in lines.
        const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
        on.zoom(Math.exp(-Math.max(-200, Math.min(200, pixels)) / 400), place(event));
    }, {passive: false});
    watchKeys(element, on);
}
