import { MAX_DEAL } from '../rules/opening.js';

const DIGIT = /\p{Nd}/u;
/** Thousands as any country groups them: 1,234,567, 1.234.567, 1'234'567 and India's 12,34,567. */
const GROUPED = /^\d{1,3}([,.'\u2019\u066c])(\d{2,3}\1)*\d{3}$/;

/** Every script's digits lie in Unicode in sets of ten, from zero up. */
function valueOf(digit: string): string {
  const code = digit.codePointAt(0)!;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** The deal that was typed or pasted, in any script's digits, with or without a "#". Undefined if it is not one. */
export function readDealNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, valueOf)
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^#/, '');
  const digits = GROUPED.test(plain) ? plain.replace(/\D/g, '') : plain;
  return /^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= MAX_DEAL ? Number(digits) : undefined;
}
