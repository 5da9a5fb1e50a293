import { signal, type Signal } from '@preact/signals';

/** How a person likes to work. They hold across documents. */
export type Preferences = Readonly<Record<'isInReadingOrder' | 'loops' | 'isSlow' | 'playsEach', Signal<boolean>>>;

export function createPreferences(saved: Readonly<Record<string, boolean>> = {}): Preferences {
  const restored = (name: keyof Preferences): Signal<boolean> => signal(saved[name] ?? false);
  return {
    isInReadingOrder: restored('isInReadingOrder'),
    loops: restored('loops'),
    isSlow: restored('isSlow'),
    playsEach: restored('playsEach'),
  };
}
