/** Numbers the retries, so that each has a URL that has not failed yet. */
let retries = 0;

/**
 * Wraps the `import()` of code that is fetched on first use, so that a download that failed is tried again.
 * Chromium remembers a failed URL until the page is reloaded, and names it in the error. That URL is asked for again
 * with a query, which makes it new to the browser.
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
