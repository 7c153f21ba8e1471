<?php
// Reads and checks the options of a block or a shortcode. block.json lists them for both.

namespace SpiderSolitaire;

defined('ABSPATH') || exit;

function option_schemas(): array
{
    static $schemas;
    return $schemas ??= wp_json_file_decode(__DIR__ . '/block.json', ['associative' => true])['attributes'];
}

/** A shortcode's attributes as people type or paste them: a flag by its name alone, face_up, or curly quotes. */
function read_shortcode(array $attributes): array
{
    $given = [];
    foreach ($attributes as $name => $value) {
        // A quote or a space that WordPress did not take for one is left around the value.
        $bare = preg_replace('/^[\s“”„‘’«]+|[\s“”″‘’»]+$/u', '', $value);
        [$name, $value] = is_int($name) ? [$bare, true] : [$name, $bare];
        $given[strtr(strtolower($name), '_', '-')] = $value;
    }
    return $given;
}

/** The value to use, or null if it is a bad one. */
function check_value(array $schema, $value)
{
    if ($schema['type'] === 'boolean') {
        return $value === '' ? true : filter_var($value, FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE);
    }
    if (!is_string($value) && !is_int($value)) {
        return null;
    }
    $value = trim($value);
    if (isset($schema['enum'])) {
        return in_array(strtolower($value), $schema['enum'], true) ? strtolower($value) : null;
    }
    return preg_match("~{$schema['pattern']}~iuD", $value) ? $value : null;
}

/** Whether a number or a date of the right form is in range. */
function is_deal(string $deal): bool
{
    [$first, $month, $day] = sscanf($deal, '%d-%d-%d');
    return $day === null ? $first < 2 ** 31 : checkdate($month, $day, $first);
}

/** Returns the sound options, and a sentence for each of the others. */
function check_options(array $given): array
{
    [$options, $problems] = [[], []];
    foreach ($given as $name => $value) {
        $schema = option_schemas()[$name] ?? null;
        if (!$schema) {
            $problems[] = sprintf('There is no option "%s"', wp_html_excerpt($name, 40, '…'));
        } elseif (($checked = check_value($schema, $value)) !== null && ($name !== 'deal' || is_deal($checked))) {
            $options[$name] = $checked;
        } elseif ($value !== '') {
            $expected = $schema['description'] ?? 'one of ' . implode(', ', $schema['enum'] ?? ['true', 'false']);
            $shown = is_string($value) ? mb_substr($value, 0, 40) : '';
            $problems[] = sprintf('%s must be %s, not "%s"', $name, $expected, $shown);
        }
    }
    return [$options, $problems];
}
