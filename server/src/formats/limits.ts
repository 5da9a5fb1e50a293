/** The largest file, in bytes, of a format that is read whole. Formats that stream have no such limit. */
export const MAX_WHOLE_FILE_BYTES = 128 * 1024 * 1024;

/** How deep JSON values, or Markdown lists and quotations, may nest. */
export const MAX_NESTING = 100;

/** The most signs of inline markup in one Markdown paragraph. Pairing them takes quadratic time. */
export const MAX_PARAGRAPH_MARKUP = 10_000;

/** The longest quoted field that runs over several lines. A quote that is open for longer was never closed. */
export const MAX_MULTILINE_FIELD = 1_000_000;
