/** Remembers the last call: while the arguments are identical, so is the result. */
export function memoize<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last!.inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
