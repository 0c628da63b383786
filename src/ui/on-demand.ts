/** Numbers the retries, so that each has a URL that has not failed yet. */
let retries = 0;

/**
 * Wraps the `import()` of code that is fetched on first use, so that a download that failed is tried again.
 * Current Chromium fetches the same URL again, but older releases remember the failure until the page is reloaded
 * (whatwg/html#6768). They name the URL in the error, so it is asked for again with a query that makes it new.
 */
export function onDemand<Exports>(load: () => Promise<Exports>): () => Promise<Exports> {
  let loading: Promise<Exports> | undefined;
  const retry = (error: unknown): Promise<Exports> => {
    const [url] = /https?:\S+\.mjs/.exec(error instanceof TypeError ? error.message : "") ?? [];
    if (!url) throw error;
    return import(`${url}?retry=${++retries}`) as Promise<Exports>;
  };
  return () =>
    (loading ??= load()
      .catch(retry)
      .catch((error: unknown) => {
        loading = undefined;
        throw error;
      }));
}
