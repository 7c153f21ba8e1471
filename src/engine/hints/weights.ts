// The network's weights as text, which gzip packs better than it does base64.
//
// Spaces separate strips of evenly spaced weights. A strip is its first index, its stride, its step, and then its
// weights in steps; weights in no strip are 0. A number n is written as 2n, or as -2n - 1 if it is negative: five bits
// at a time from the low end, until what is left fits one last character.

export const LAST_DIGITS = { first: 40, count: 52 };
export const LOW_DIGITS = { first: 93, bits: 5 };

function decodeNumbers(text: string): number[] {
  const numbers: number[] = [];
  let folded = 0;
  let shift = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= LOW_DIGITS.first) {
      folded |= (code - LOW_DIGITS.first) << shift;
      shift += LOW_DIGITS.bits;
    } else {
      folded |= (code - LAST_DIGITS.first) << shift;
      numbers.push((folded >> 1) ^ -(folded & 1));
      folded = shift = 0;
    }
  }
  return numbers;
}

export function decodeWeights(text: string, weights: Int16Array): void {
  for (const strip of text.split(' ')) {
    const numbers = decodeNumbers(strip);
    const [start, stride, step] = numbers.splice(0, 3);
    numbers.forEach((steps, index) => (weights[start + index * stride] = steps * step));
  }
}
