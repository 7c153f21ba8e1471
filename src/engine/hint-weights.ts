/** The hint network as text. Jobs get it as `context.weights`, and never import it. */
export const HINT_WEIGHTS = '';
