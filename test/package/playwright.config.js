import browserTests from '../../playwright.config.js';

// Installing takes minutes, so these tests are run apart from the others.
const config = { ...browserTests, testDir: '.', outputDir: '../../test-results/package', timeout: 900_000 };

export default config;
