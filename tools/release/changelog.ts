export interface ReleaseNotes {
  /** False while the changelog still has changes under "Unreleased". */
  isRelease: boolean;
  text: string;
}

/** The changelog's first section. Throws unless it, the package's version and the tag, if any, agree. */
export function releaseNotes(changelog: string, version: string, tag?: string): ReleaseNotes {
  const [, first = '', ...earlier] = changelog.split(/^## /m);
  const versionOf = (section: string): string => section.match(/^\[?v?([^\s\]]*)/)![1];
  const text = first.replace(/^.*/, '').trim();
  const isRelease = versionOf(first) === version;

  if (tag !== undefined && tag !== `v${version}`)
    throw new Error(`The tag is ${tag}, but package.json has version ${version}, whose tag is v${version}`);
  if (!isRelease && (tag !== undefined || versionOf(first) !== 'Unreleased'))
    throw new Error(`CHANGELOG.md must start with "## ${version}", not "## ${first.match(/^.*/)![0]}"`);
  if (isRelease && text === '') throw new Error(`CHANGELOG.md says nothing under "## ${version}"`);
  if (isRelease && earlier.map(versionOf).includes(version)) throw new Error(`CHANGELOG.md has "## ${version}" twice`);
  return { isRelease, text };
}
