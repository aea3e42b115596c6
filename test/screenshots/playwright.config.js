import browserTests from '../../playwright.config.js';

const config = { ...browserTests, testDir: '.', outputDir: '../../test-results/screenshots' };

export default config;
