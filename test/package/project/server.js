// Renders the tag with React and Vue, as a server would, and prints what came of it.
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import 'spider-solitaire/react';
import 'spider-solitaire/vue';
import { h } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';

const props = { suits: 4, 'storage-key': 'app' };
console.log(renderReact(createElement('spider-solitaire', props)));
console.log(await renderVue(h('spider-solitaire', props)));
console.log(typeof window, typeof document);
