<?php
/**
 * Plugin Name: Spider solitaire
 * Description: Puts Spider solitaire in a post or a page, by a block or the shortcode [spider_solitaire].
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

// The build fills in the version, and adds the game's own files as game/.

namespace SpiderSolitaire;

defined('ABSPATH') || exit;

const VERSION = '{version}';
const DEFAULT_HEIGHT = 'min(40rem, 100svh)';

require __DIR__ . '/options.php';

add_action('init', function (): void {
    $needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element'];
    wp_register_script('spider-solitaire-editor', plugins_url('editor.js', __FILE__), $needs, VERSION);
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
    add_shortcode('spider_solitaire', __NAMESPACE__ . '\render_shortcode');
});

add_action('enqueue_block_editor_assets', function (): void {
    wp_localize_script('spider-solitaire-editor', 'spiderSolitaireEditor', [
        'frame' => plugins_url('game/frame.html', __FILE__),
        'lang' => game_language(get_locale()),
        'height' => DEFAULT_HEIGHT,
    ]);
});

function render_block(array $attributes, string $content, \WP_Block $block): string
{
    // From $attributes, WordPress has dropped bad values without a word. The block also has options of WordPress's own.
    $game = render_game(array_intersect_key($block->parsed_block['attrs'] ?? [], option_schemas()));
    return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), $game);
}

/** WordPress passes a shortcode with no attributes an empty string. */
function render_shortcode($attributes): string
{
    $game = render_game(read_shortcode($attributes ?: []));
    return sprintf('<div class="wp-block-spider-solitaire-game">%s</div>', $game);
}

function render_game(array $given): string
{
    [$options, $problems] = check_options($given);
    $options['lang'] = game_language($options['lang'] ?? get_locale());
    // The post may be shown in a list, from which it will have gone by the time that a link is followed.
    if (doing_filter('the_content')) {
        $options['share-url'] = get_permalink();
    }
    enqueue_game($options);
    return render_problems($problems) . sprintf('<spider-solitaire %s></spider-solitaire>', html_attributes($options));
}

/** The game's language for a locale such as de_CH, or English where it has none. */
function game_language(string $locale): string
{
    $language = strtolower(preg_split('/[-_]/', $locale)[0]);
    return is_file(__DIR__ . "/game/languages/$language.js") ? $language : 'en';
}

/** Only a page that shows a game gets here. The game comes after the files that add to it, where it can. */
function enqueue_game(array $options): void
{
    $files = [
        $options['lang'] === 'en' ? null : "languages/{$options['lang']}",
        ($options['deck'] ?? null) === 'traditional' ? 'decks/traditional' : null,
        'spider-solitaire',
    ];
    foreach (array_filter($files) as $file) {
        $address = plugins_url("game/$file.js", __FILE__);
        wp_enqueue_script('spider-solitaire-' . basename($file), $address, [], VERSION, true);
    }
}

function html_attributes(array $options): string
{
    // The script comes at the page's end, so the game is given its box now, and nothing shifts.
    $height = $options['height'] ?? DEFAULT_HEIGHT;
    $style = 'display: block; height: ' . (is_numeric($height) ? "{$height}px" : $height);
    unset($options['height']);
    $attributes = [];
    foreach ($options as $name => $value) {
        if (str_starts_with($name, '--')) {
            $style .= "; $name: $value";
        } else {
            $attributes[] = sprintf('%s="%s"', $name, esc_attr(is_bool($value) ? wp_json_encode($value) : $value));
        }
    }
    return implode(' ', [...$attributes, sprintf('style="%s"', esc_attr($style))]);
}

/** Only someone who can mend the post is told. */
function render_problems(array $problems): string
{
    if (!$problems || !current_user_can('edit_post', get_the_ID())) {
        return '';
    }
    // WordPress goes over a block's output: a bracket would start a shortcode, and outside <code> two hyphens become a dash.
    $lines = str_replace('[', '&#91;', implode('<br>', array_map('esc_html', $problems)));
    $style = 'padding: 0.75em 1em; background: #fff3cd; color: #3d2e00; overflow-wrap: anywhere';
    $heading = 'Spider solitaire has left these out. Visitors do not see this note.';
    $note = "<strong>$heading</strong><br><code>$lines</code>";
    return "<p class=\"spider-solitaire-problems\" lang=\"en\" style=\"$style\">$note</p>";
}
