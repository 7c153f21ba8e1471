/** Calls the example's server. Whatever goes wrong, the error has a sentence that a reader can follow. */
export async function callServer(path, method = 'GET', body) {
  const response = await fetch(`api/${path}`, { method, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.error ?? 'The server is not answering. Try again later.');
}
