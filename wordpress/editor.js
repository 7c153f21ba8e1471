// The block in the editor: a picture of the game by its own frame, and the usual options. The server draws the rest.
/* global wp, spiderSolitaireEditor */

(() => {
  const { createElement: h } = wp.element;
  const { InspectorControls, PanelColorSettings, useBlockProps } = wp.blockEditor;
  const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

  const NAME = 'spider-solitaire/game';
  const PLAYERS_CHOICE = { '': 'Player’s choice' };
  const COLOURS = { '--spider-table': 'Table', '--spider-card-back': 'Card backs', '--spider-accent': 'Accent' };

  function Options({ attributes, setAttributes }) {
    const control = (name, label) => ({
      label,
      value: attributes[name] ?? '',
      onChange: (value) => setAttributes({ [name]: value || undefined }),
    });
    const select = (name, label, labels) => {
      // An object lists its numeric keys first, and the default should lead.
      const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
      return h(SelectControl, { ...control(name, label), options: options.sort((a, b) => !b.value - !a.value) });
    };
    const text = (name, label, help) => h(TextControl, { ...control(name, label), help });
    const toggle = (name, label) => h(ToggleControl, { ...control(name, label), checked: Boolean(attributes[name]) });

    return h(
      InspectorControls,
      null,
      h(
        PanelBody,
        { title: 'Game' },
        select('suits', 'Suits', { ...PLAYERS_CHOICE, 1: 'One', 2: 'Two', 3: 'Three', 4: 'Four' }),
        select('difficulty', 'Random deals', {
          ...PLAYERS_CHOICE,
          winnable: 'Winnable',
          easy: 'Easy',
          medium: 'Medium',
          hard: 'Hard',
        }),
        text('deal', 'One deal for everyone', 'A number, a date such as 2026-03-01, or daily.'),
        toggle('locked', 'Allow no other game'),
        select('assist', 'Help', { '': 'Hints and solver', hints: 'Hints only', none: 'None' }),
      ),
      h(
        PanelBody,
        { title: 'Look' },
        select('theme', 'Table', { ...PLAYERS_CHOICE, green: 'Green', blue: 'Blue', wine: 'Wine', slate: 'Slate' }),
        select('card-back', 'Backs', { ...PLAYERS_CHOICE, blue: 'Blue', red: 'Red', green: 'Green', black: 'Black' }),
        select('deck', 'Deck', {
          ...PLAYERS_CHOICE,
          standard: 'Standard',
          large: 'Large print',
          traditional: 'Traditional',
        }),
        text('height', 'Height', 'Such as 600px. Without it, the game fits the screen.'),
      ),
      h(PanelColorSettings, {
        title: 'Your own colours',
        colorSettings: Object.entries(COLOURS).map(([name, label]) => control(name, label)),
      }),
    );
  }

  function Preview({ attributes }) {
    const { frame, lang, height: usualHeight } = spiderSolitaireEditor;
    const chosen = Object.entries({ lang, ...attributes, storage: 'none' }).filter(([, value]) => value !== undefined);
    const src = `${frame}?${new URLSearchParams(chosen)}`;
    const height = attributes.height?.trim().replace(/^[\d.]+$/, '$&px') ?? usualHeight;
    // A click selects the block, and does not play. A frame that is made anew adds nothing to the browser's history.
    const style = { display: 'block', width: '100%', height, border: 0, pointerEvents: 'none' };
    return h('iframe', { key: src, src, style, title: 'Spider solitaire', tabIndex: -1 });
  }

  wp.blocks.registerBlockType(NAME, {
    edit: (props) => h('div', useBlockProps(), h(Options, props), h(Preview, props)),
    save: () => null,
  });
})();
