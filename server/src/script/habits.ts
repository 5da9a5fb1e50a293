/** Under `manding`, gbarali hides vowels and a doubled vowel is one long one; under `plain`, each stands alone. */
export type Habits = 'manding' | 'plain';
