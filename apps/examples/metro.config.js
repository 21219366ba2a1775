const { getDefaultConfig } = require('expo/metro-config');

const config = getDefaultConfig(__dirname);
// The kit resolves to its source, so it needs no build first.
config.resolver.unstable_conditionNames.push('pewpew-source');
// Skia for the web.
config.resolver.assetExts.push('wasm');

module.exports = config;
