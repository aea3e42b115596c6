import { resolve } from 'node:path';

/** This file and the bundle that it becomes part of are both one folder below the package's root. */
export const PACKAGE_ROOT = resolve(import.meta.dirname, '..');
