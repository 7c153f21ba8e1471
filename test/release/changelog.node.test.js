import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releaseNotes } from '../../tools/release/changelog.ts';

const changelog = (...headings) =>
  `# Changelog\n\n${headings.map((each) => `## ${each}\n\n- In ${each}\n`).join('\n')}`;

test('the notes are the first section, however its heading and lines are written', () => {
  for (const heading of ['1.2.0', 'v1.2.0', '[1.2.0] - 2026-03-01'])
    for (const lineEnd of ['\n', '\r\n']) {
      const text = changelog(heading, '1.1.0').replaceAll('\n', lineEnd);
      assert.deepEqual(releaseNotes(text, '1.2.0', 'v1.2.0'), { isRelease: true, text: `- In ${heading}` });
    }
});

test('unreleased changes may be built, but not tagged', () => {
  assert.equal(releaseNotes(changelog('Unreleased', '1.2.0'), '1.2.0').isRelease, false);
  assert.throws(() => releaseNotes(changelog('Unreleased'), '1.2.0', 'v1.2.0'), /"## 1.2.0", not "## Unreleased"/);
});

test('a changelog, a version and a tag that disagree are refused, with the cause', () => {
  assert.throws(() => releaseNotes(changelog('1.2.0'), '1.2.0', 'v1.3.0'), /tag is v1.3.0.*version 1.2.0/);
  assert.throws(() => releaseNotes(changelog('1.2.0-beta.1'), '1.2.0'), /must start with "## 1.2.0"/);
  assert.throws(() => releaseNotes(changelog('1.2.0', '1.2.0'), '1.2.0'), /twice/);
  assert.throws(() => releaseNotes('## 1.2.0\n\n## 1.1.0\n- Old', '1.2.0'), /says nothing/);
  assert.throws(() => releaseNotes('', '1.2.0'), /must start with/);
});
