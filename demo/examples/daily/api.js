/** Calls the example's server. A refusal throws, with the server's own sentence. */
export async function callServer(path, method = 'GET', body) {
  const response = await fetch(`api/${path}`, { method, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
