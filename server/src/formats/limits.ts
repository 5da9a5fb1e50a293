/** The largest file, in bytes, of a format that is read whole. Formats that stream have no such limit. */
export const MAX_WHOLE_FILE_BYTES = 64 * 1024 * 1024;
