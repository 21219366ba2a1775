import { COLORS } from '@pewpew/game/render';
import { INK } from '../src/kit/ink.ts';
import type { Chapter } from './essay.ts';

const TITLE = 'How pewpew works';

export function renderPage(opening: string, chapters: readonly Chapter[], closing: string): string {
  const colours = Object.entries({ ...COLORS, ...INK }).map(([name, hex]) => `--${name}:${hex}`);
  const contents = chapters.map(({ id, title }) => `<li><a href="#${id}">${title}</a></li>`);
  return `<!doctype html>
<html lang="en" style="${colours.join(';')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="An arcade game from input to picture and sound, in figures that run its own code.">
<meta name="theme-color" content="${INK.space}">
<title>${TITLE}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="style.css">
<script type="module" src="main.js"></script>
</head>
<body>
<header>
<img src="rocket.svg" alt="" width="96" height="96">
<h1>How <em>pewpew</em> works</h1>
${opening}
<noscript><p>The figures need JavaScript. The prose and the source do not.</p></noscript>
<nav aria-label="Chapters"><ol>${contents.join('')}</ol></nav>
</header>
<main>${chapters.map(({ html }) => html).join('\n')}</main>
<footer>${closing}</footer>
</body>
</html>
`;
}
