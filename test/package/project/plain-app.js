// Nothing is used from this import, so a bundler that took the package for free of side effects would drop it.
import 'spider-solitaire';
import 'spider-solitaire/languages/de';
import { loadEngine, opening } from 'spider-solitaire/engine';

window.solve = async () => (await loadEngine()).solve(opening({ suits: 1, deal: 1 }));
