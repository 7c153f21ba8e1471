import { test } from 'node:test';
import { findProgram } from '../../tools/browsers.js';
import { fromRoot } from '../../tools/build/bundle.ts';
import { run } from '../support/package.js';

const skip = !findProgram(['actionlint']) && 'actionlint is not installed';

test('the GitHub workflows pass actionlint', { skip }, () => run('actionlint', [], fromRoot('')));
