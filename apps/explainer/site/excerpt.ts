import { createCssVariablesTheme, createHighlighter, type ThemedToken } from 'shiki';
import type { Quotation } from './symbols.ts';

const THEME = createCssVariablesTheme({ name: 'classes' });

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A link and not a button, since a button cannot break across lines. */
export function sourceLink(id: string, html: string, attributes = ''): string {
  return `<a href="#source" data-source="${id}"${attributes}>${html}</a>`;
}

/** `skipped` characters of indentation are left to the line's own style. */
function renderToken(token: ThemedToken, { references }: Quotation, skipped: number): string {
  const end = token.offset + token.content.length;
  const textOf = (from: number, to: number): string =>
    escapeHtml(token.content.slice(from - token.offset, to - token.offset));
  let at = Math.max(token.offset, Math.min(end, skipped));
  let html = '';
  for (const { start, length, id } of references) {
    if (start < at || start + length > end) continue;
    html += textOf(at, start) + sourceLink(id, textOf(start, start + length));
    at = start + length;
  }
  html += textOf(at, end);
  const kind = /token-([a-z]+)/.exec(token.color ?? '')?.[1];
  return kind === undefined ? html : `<span class="${kind}">${html}</span>`;
}

export type Highlight = (quotation: Quotation) => string;

/** Gives a quotation as HTML, with its file, its true line numbers and its names linked. */
export async function loadHighlight(): Promise<Highlight> {
  const shiki = await createHighlighter({ themes: [THEME], langs: ['ts', 'tsx'] });
  return (quotation) => {
    const { id, file, firstLine, text } = quotation;
    const lang = file.endsWith('x') ? 'tsx' : 'ts';
    const lines = shiki.codeToTokensBase(text, { lang, theme: THEME, tokenizeTimeLimit: 0 });
    const rows = lines.map((tokens, index) => {
      const indent = Math.max(
        0,
        tokens
          .map(({ content }) => content)
          .join('')
          .search(/\S/),
      );
      const skipped = (tokens[0]?.offset ?? 0) + indent;
      const html = tokens.map((token) => renderToken(token, quotation, skipped)).join('');
      // The indentation is kept as text, to be copied, and known to the style, to wrap under.
      return `<span class="line" data-line="${firstLine + index}" style="--indent:${indent}">${' '.repeat(indent)}${html}\n</span>`;
    });
    const place = `${file}:${firstLine}${lines.length > 1 ? `–${firstLine + lines.length - 1}` : ''}`;
    return `<div class="excerpt" data-id="${id}"><p class="place">${place}</p><pre><code>${rows.join('')}</code></pre></div>`;
  };
}
