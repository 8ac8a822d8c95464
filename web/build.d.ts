// Constants that scripts/site/config.ts defines.

/** Each language's code and its name for itself. */
declare const LANGUAGES: Record<string, string>;
/** The pack of words for each first word of a key, where it is not "play". */
declare const PACK_OF: Record<string, string>;
/** Whether this is the build that lives in one file. */
declare const ONE_FILE: boolean;
