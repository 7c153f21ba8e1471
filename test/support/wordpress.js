// Debian's WordPress in a temporary folder: PHP serves it on loopback, with a MariaDB of its own behind a socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { run } from './package.js';
import { until } from './player.js';

const SOURCE = '/usr/share/wordpress';
const DATABASE_SERVER = '/usr/sbin/mariadbd';
const NEEDED = {
  wordpress: `${SOURCE}/wp-load.php`,
  'wordpress-l10n': `${SOURCE}/wp-content/languages/de_DE.mo`,
  'wordpress-theme-twentytwentythree': `${SOURCE}/wp-content/themes/twentytwentythree`,
  'mariadb-server-core': DATABASE_SERVER,
  'php-cli': '/usr/bin/php',
};

/** The first of Debian's packages that is not installed, if any. */
export const missingPackage = Object.keys(NEEDED).find((name) => !existsSync(NEEDED[name]));

/** Of both users, `admin` and `author`. */
export const PASSWORD = 'for-a-throwaway-site';

const config = (url, socket, log) => `<?php
const DB_HOST = 'localhost:${socket}', DB_NAME = 'wordpress', DB_USER = 'root', DB_PASSWORD = '', DB_CHARSET = 'utf8mb4';
const WP_HOME = '${url}', WP_SITEURL = '${url}', FS_METHOD = 'direct';
const WP_DEBUG = true, WP_DEBUG_DISPLAY = false, WP_DEBUG_LOG = '${log}';
const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true;
$table_prefix = 'wp_';
// The site asks nothing of any server, itself included, and sends no mail.
$GLOBALS['wp_filter']['pre_http_request'][10][] = ['function' => fn() => new WP_Error(), 'accepted_args' => 0];
function wp_mail() {}
require ABSPATH . 'wp-settings.php';`;

const INSTALL = `require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('A blog', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
update_option('show_avatars', 0);`;

/** Starts a fresh site, which is stopped and deleted after the tests. */
export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'spider-wordpress-'));
  const [root, socket, log] = ['site', 'socket', 'php.log'].map((name) => join(folder, name));
  const servers = [];
  const stop = () => servers.filter((server) => server.kill('SIGKILL'));
  process.on('exit', stop);
  after(async () => {
    await Promise.all(stop().map((server) => once(server, 'exit')));
    rmSync(folder, { recursive: true });
  });

  /** Resolves to the match of `ready` in what the server logs. */
  function start(program, args, ready) {
    const server = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    servers.push(server);
    let said = '';
    server.stderr.on('data', (text) => (said += text));
    return until(() => {
      if (server.exitCode !== null) throw new Error(`${program} stopped: ${said}`);
      return said.match(ready);
    }, program);
  }

  // With no table of users to make, an empty folder will do. Only this user can reach the socket.
  mkdirSync(join(folder, 'data/wordpress'), { recursive: true });
  const database = [`--datadir=${folder}/data`, `--socket=${socket}`, `--user=${userInfo().username}`];
  const unguarded = ['--skip-networking', '--skip-grant-tables', '--innodb-flush-log-at-trx-commit=0'];
  await start(DATABASE_SERVER, ['--no-defaults', ...database, ...unguarded], /ready for connections/);

  // Debian's files are links to its other packages, which `cpSync` would leave as links.
  run('cp', ['-RL', SOURCE, root]);
  const [url] = await start('php', ['-S', '127.0.0.1:0', '-t', root], /http:\/\/127\.0\.0\.1:\d+(?=\))/);
  writeFileSync(join(root, 'wp-config.php'), config(url, socket, log));

  /** Runs PHP inside WordPress. */
  const php = (code, before = '') => run('php', ['-r', `${before} require 'wp-load.php'; ${code}`], root);
  php(INSTALL, 'const WP_INSTALLING = true;');
  return { url, folder, php, log: () => (existsSync(log) ? readFileSync(log, 'utf8') : '') };
}
