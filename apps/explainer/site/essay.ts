import { marked } from 'marked';
import { escapeHtml, sourceLink, type Highlight } from './excerpt.ts';
import type { Symbols } from './symbols.ts';

// A chapter is Markdown, with these additions:
//   {{name}}                 a fact, from facts.ts
//   [[sim/step]]             a name that opens its source
//   @quote sim/step          the source itself
//   @functions sim/collide   every function in that symbol's file
//   @figure name | caption   a figure; what follows, up to @end, is handed to its script

export interface Materials {
  readonly facts: Readonly<Record<string, string | number>>;
  readonly symbols: Symbols;
  readonly highlight: Highlight;
}

export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly html: string;
}

const FIGURE = /^@figure ([\w-]+) \| ([^]*?)\n\n([^]*?)^@end$/gm;

function fillFacts(text: string, { facts }: Materials): string {
  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const fact = facts[name];
    if (fact === undefined || /undefined|NaN/.test(String(fact))) {
      throw new Error(`The explainer's prose asks for the fact "${name}", which has no value.`);
    }
    return typeof fact === 'number' ? fact.toLocaleString('en-US') : fact;
  });
}

/** Source goes in last, so that Markdown never sees it. */
function fillSource(html: string, { symbols, highlight }: Materials): string {
  return html
    .replace(/\[\[([\w./-]+)\]\]/g, (_, query: string) => {
      const { id, name } = symbols.find(query);
      return sourceLink(id, `<code>${escapeHtml(name)}</code>`);
    })
    .replace(/<p>@(quote|functions) (\S+)<\/p>/g, (_, kind: string, query: string) => {
      const found = symbols.find(query);
      if (kind === 'quote') return highlight(found);
      const functions = symbols.inFile(found.file).filter(({ isFunction }) => isFunction);
      return functions.map(highlight).join('');
    });
}

export function renderProse(text: string, materials: Materials): string {
  return fillSource(marked.parse(fillFacts(text, materials), { async: false }), materials);
}

export function renderChapter(
  id: string,
  text: string,
  number: number,
  materials: Materials,
): Chapter {
  const [, title, body] = /^# (.*)\n([^]*)$/.exec(text) ?? [];
  if (title === undefined) throw new Error(`The chapter "${id}" must start with "# " and a title.`);
  const isLettered = [...body.matchAll(FIGURE)].length > 1;
  let count = 0;
  const withFigures = body.replace(FIGURE, (_, name: string, caption: string, inside: string) => {
    const label = `Figure ${number}${isLettered ? 'abcdef'[count++] : ''}`;
    return [
      `<figure id="figure-${name}" data-figure="${name}"><div class="figure-body">`,
      inside,
      '</div><figcaption>',
      `**${label}.** ${caption}`,
      '</figcaption></figure>',
    ].join('\n\n');
  });
  const heading = `<h2><span>${number}</span> ${escapeHtml(title)}</h2>`;
  const html = `<section id="${id}">${heading}${renderProse(withFigures, materials)}</section>`;
  return { id, title, html };
}
