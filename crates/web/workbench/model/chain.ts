// Writes a chain's text by picking candidates. A chain may be partly typed and partly picked.

/** A link's sign between two terms. A sign inside brackets, as in `(1=7)r5c5`, is part of a term. */
const LINK_BETWEEN_TERMS = /[=~-](?![^([]*[)\]])/g;

/** The chain without its conclusion, which would no longer be that of a changed chain. */
const linksOf = (text: string) => text.split("=>")[0].trim();

/** The chain with one more node, whose link is strong or weak in turn. */
export function withNode(text: string, candidate: string): string {
  const chain = linksOf(text);
  if (!chain) return candidate;
  if (/[=~-]$/.test(chain)) return `${chain} ${candidate}`;
  const lastSign = chain.match(/[=~-]/g)?.at(-1);
  return `${chain} ${lastSign === "=" ? "-" : "="} ${candidate}`;
}

/** The chain with a candidate added to its last node. It throws if that has another digit. */
export function withGroupMember(text: string, candidate: string): string {
  const chain = linksOf(text);
  if (!chain) return candidate;
  const digit = chain.match(/(?<![rcbp]\d*)\d/gi)?.at(-1);
  if (digit !== candidate[0]) {
    throw new Error(`a node has one digit, and the last node's is ${digit ?? "missing"}`);
  }
  return `${chain},${candidate.slice(1)}`;
}

/** The chain without the last cell of its last group, or else without its last term. */
export function withoutLastPick(text: string): string {
  const chain = linksOf(text);
  const lastLink = [...chain.matchAll(LINK_BETWEEN_TERMS)].at(-1)?.index ?? 0;
  return chain.slice(0, Math.max(lastLink, chain.lastIndexOf(","))).trim();
}

export const hasLink = (text: string) => /[=~-]/.test(text);
