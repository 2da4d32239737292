const NEEDED = /^(PATH|PATHEXT|SYSTEMROOT|TMPDIR|TEMP|TMP|(DY)?LD_LIBRARY_PATH)$/i;

/** The environment of a process that decodes strangers' files: no token and no key. */
export function bareEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => NEEDED.test(name)));
}
