export default {
  test: {
    globalSetup: 'test/pack.js',
    // Installing from git builds the whole workspace.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
};
