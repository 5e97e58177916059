// Light and dark: the system's choice, until the reader presses the button.

/** @type {(toggle: HTMLElement, changed: () => void) => void} */
export function watchTheme(toggle, changed) {
    const {dataset} = document.documentElement, system = matchMedia('(prefers-color-scheme: dark)');
    /** @type {(dark: boolean) => void} */
    const choose = dark => {
        dataset.theme = dark ? 'dark' : 'light';
        changed();
    };
    system.addEventListener('change', () => choose(system.matches));
    toggle.addEventListener('click', () => choose(dataset.theme !== 'dark'));
    choose(system.matches);
}
