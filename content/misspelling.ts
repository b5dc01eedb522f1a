/** Whether two words differ only in case, or by one letter added, lost or changed, or by two neighbours swapped. */
export function isMisspelling(typed: string, word: string): boolean {
  const [a, b] = [typed.toLowerCase(), word.toLowerCase()];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(same + inA) === b.slice(same + inB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] && agreeAfter(2, 2);
  return typed !== word && (swapped || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1));
}
